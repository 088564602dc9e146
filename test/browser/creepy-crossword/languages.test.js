import { expect } from '@open-wc/testing';
import { AXE, violations } from '../../support/axe.js';
import { load, puzzleOf } from '../../support/crosswords.js';
import { compose, deleteBackward, insert, press, tap, type, typeKeys } from '../../support/input.js';
import {
  buttonNamed,
  cellAt,
  openPage,
  part,
  parts,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SCRIPT,
  until,
} from '../../support/page.js';

/** Level data with each answer across, on a row of its own. */
const levelOf = (answers) =>
  answers.split(' ').map((answer, index) => ({
    grid_position: { row: 2 * index, col: 0 },
    direction: 'across',
    clue_text: `Clue ${index}`,
    answer_string: answer,
  }));

const markup = (attributes) =>
  `<creepy-crossword view="flat" mute no-dialog ${attributes}></creepy-crossword>`;

async function give(game, answers, settings) {
  Object.assign(game, { puzzle: levelOf(answers), answerLang: null, ...settings });
  await game.ready;
  expect(game.error?.message).to.equal(undefined);
  game.shadowRoot.querySelector('.board [tabindex="0"]').focus();
}

async function open(answers, settings, options) {
  const page = await openPage(markup('storage="none"'), options);
  if (answers) await give(page.game, answers, settings);
  return page;
}

const rowOf = (game, row = 0) =>
  [...game.state.cells[row]].flatMap((cell) => (cell ? cell.text || '_' : [])).join(' ');
const focused = (game) => game.shadowRoot.activeElement;
const tapKeys = (game, keys) =>
  tap(...[...keys].map((key) => parts(game, 'key').find(({ dataset }) => dataset.key === key)));

describe("a crossword in its answers' language", () => {
  it('is won from the physical keyboard of each', async () => {
    const { game } = await open();
    for (const [answer, keys, cells, answerLang = null] of [
      ['sınırsiz', 'sınırsiz', 'S I N I R S İ Z'],
      ['GROẞ', 'groß', 'G R O S S'],
      ['bœuf', 'boeuf', 'B O E U F'],
      ['blij', 'blij', 'B L IJ', 'nl'],
      ['llong', 'llong', 'LL O NG', 'cy'],
      ['bär', 'bär', 'B Ä R', 'sv'],
      ['đẹp', 'dep', 'Đ Ẹ P'],
      ['کیک', 'كيك', 'ک ی ک'],
      ['कक्षा', ['क', 'क्ष', 'ा'], 'क क्षा'],
      ['அம்மா', 'அம்மா', 'அ ம் மா'],
      ['น้ำแข็ง', 'น้ำแข็ง', 'น้ำ แ ข็ ง'],
    ]) {
      await give(game, answer, { puzzle: `${answer}: first\n42: second`, answerLang });
      const entries = [...game.state.entries].sort((a, b) => a.clue.localeCompare(b.clue));
      for (const [
        index,
        {
          cells: [{ row, col }],
          direction,
        },
      ] of entries.entries()) {
        game.select(row, col, direction);
        await typeKeys(index === 0 ? keys : '42');
      }
      const typed = entries[0].cells.map(({ row, col }) => game.state.cells[row][col].text).join(' ');
      expect([game.state.won, typed], answer).to.eql([true, cells]);
    }
  });

  it('is won on the on-screen keys, which are 24 by 44 and all in view', async () => {
    for (const size of [PHONE, PHONE_ON_ITS_SIDE]) {
      const { game } = await open(null, null, { size });
      for (const [answers, keys, strictAccents = false] of [
        ['과자', 'ㄱㅗㅏㅈㅏ'],
        ['ざっし', 'さ\u3099つし'],
        ['कक्षा', 'कक्षा'],
        ['கொடி', 'கொடி'],
        ['น้ำใจ', 'น้ำใจ'],
        ['mật', 'MÂ\u0323T', true],
      ]) {
        await give(game, answers, { strictAccents });
        const misfits = [...parts(game, 'key'), part(game, 'device-key')].filter((key) => {
          const { width, height, right, bottom } = key.getBoundingClientRect();
          return width < 24 || height < 44 || right > size.width || bottom > size.height;
        });
        expect(
          misfits.map(({ dataset }) => dataset.key),
          answers,
        ).to.eql([]);
        if (size !== PHONE) continue;
        await tapKeys(game, keys);
        expect(game.state.won, answers).to.equal(true);
      }
    }
  });

  it('does not call a word wrong while its last letter is half typed', async () => {
    const { game } = await open('मछली');
    const isMarked = () => part(game, 'clue').parentElement.textContent.includes('Not quite');
    await typeKeys('मछल');
    expect(isMarked()).to.equal(false);
    await typeKeys('ु');
    expect(isMarked()).to.equal(true);
    await press('Backspace');
    expect([isMarked(), rowOf(game)]).to.eql([false, 'म छ ल']);
  });

  it('marks letters and keys with the language, and warns of a bad tag', async () => {
    const { game, seen } = await open('kapı', { answerLang: 'TR_tr' });
    await type('k');
    expect([cellAt(game, 0, 0).querySelector('b').lang, part(game, 'key').lang]).to.eql(['tr-TR', 'tr-TR']);
    for (const tag of ['Turkish', 'not a tag']) game.setAttribute('answer-lang', tag);
    expect([game.answerLang, seen.warnings.length]).to.eql([null, 2]);
    expect(seen.warnings[0]).to.include('answer-lang must be a language tag');
  });

  it('keeps the letters when either setting changes, with storage or without', async () => {
    for (const storage of ['none', 'local']) {
      const { game } = await openPage(markup(`storage="${storage}"`));
      await give(game, 'bär thé');
      await type('ba');
      game.answerLang = 'sv';
      await game.ready;
      game.strictAccents = true;
      expect(rowOf(game), storage).to.equal('B A _');
      game.select(0, 2);
      game.type('r');
      game.select(2, 0);
      game.type('the');
      expect([...game.state.entries].map(({ solved }) => solved)).to.eql([false, false]);
      game.strictAccents = false;
      game.check();
      expect([...game.state.entries].map(({ solved }) => solved)).to.eql([false, true]);
    }
  });

  it('guesses no accent after a dead key when accents are strict, and takes a composed one', async () => {
    const { game } = await open('été', { strictAccents: true });
    focused(game).dispatchEvent(new KeyboardEvent('keydown', { key: 'Dead', bubbles: true }));
    await type('e');
    expect(rowOf(game)).to.equal('E _ _');
    await press('Backspace');
    await compose('´');
    await insert('é');
    await typeKeys('té');
    expect(game.state.won).to.equal(true);
  });

  it('plays a restored save in an element that has fetched no alphabet', async () => {
    const script = '<script type="module" src="/dist/cdn/creepy-crossword.js"></script>';
    const { game } = await openPage(markup('storage="none"'), { script });
    await load(game, puzzleOf(['사과']));
    await tapKeys(game, 'ㅅㅏㄱㅗㅏ');
    expect(game.state.won).to.equal(true);
  });
});

describe('an input method', () => {
  it('writes Chinese and Japanese once they are confirmed, and shows the draft until then', async () => {
    const { game } = await open('熊猫 ざっし');
    await compose('x', 'xiong', "xiong'mao", '熊毛');
    expect([rowOf(game), game.shadowRoot.querySelector('.draft').textContent]).to.eql(['_ _', '熊毛']);
    await insert('熊猫');
    await compose('z', 'ざ', 'ざs', 'ざっし');
    expect([rowOf(game), rowOf(game, 2)]).to.eql(['熊 猫', '_ _ _']);
    await insert('ざっし');
    expect([game.state.won, game.shadowRoot.querySelector('.draft').textContent]).to.eql([true, '']);
  });

  it('writes Korean as it is composed, syllable by syllable and from one word into the next', async () => {
    const { game } = await open('사과 바나나');
    await compose('ㅅ', '사', '삭');
    expect(rowOf(game)).to.equal('삭 _');
    await insert('사');
    await compose('고', '과', '괍');
    await insert('과');
    await compose('바', '반');
    await insert('바');
    await compose('나', '난');
    await insert('나');
    await compose('나');
    expect(game.state.won).to.equal(true);
  });

  it('drops its draft when the player taps another cell', async () => {
    const { game } = await open('사과 바나나');
    await compose('ㅅ', '소');
    await tap(cellAt(game, 2, 0));
    await compose('ㅂ');
    expect([rowOf(game), rowOf(game, 2)]).to.eql(['소 _', 'ㅂ _ _']);
  });

  it("leaves the grid its keys, its one tab stop and a screen reader's cursor", async () => {
    const page = await open('熊猫 老虎', {}, { script: SCRIPT + AXE });
    const { game } = page;
    await press('ArrowRight', 'Enter');
    const cursor = game.shadowRoot.getElementById(focused(game).getAttribute('aria-activedescendant'));
    expect(cursor.ariaLabel).to.equal('blank, letter 1 of 2, 2 Across');
    expect(game.shadowRoot.querySelectorAll('.board [tabindex="0"]').length).to.equal(1);
    expect(await violations(page)).to.eql([]);
    await press('Tab');
    expect(focused(game).closest('.board') === null).to.equal(true);
  });
});

describe("the device's keyboard", () => {
  it('is all that Chinese offers, and stays shut until it is asked for', async () => {
    const { game } = await open('熊猫');
    expect(parts(game, 'key').map(({ dataset }) => dataset.key)).to.eql(['Backspace']);
    await tap(cellAt(game, 0, 0));
    expect(focused(game).inputMode).to.equal('none');
    await tap(buttonNamed(game, 'Use my keyboard'));
    expect(focused(game).inputMode).to.equal('text');
    await insert('熊猫');
    expect(game.state.won).to.equal(true);
  });

  it("is offered with any puzzle, and takes Android's drafts, deletions and dictation", async () => {
    const { game } = await open('ghost bat');
    expect([game.shadowRoot.querySelectorAll('input').length, focused(game).role]).to.eql([0, 'gridcell']);
    await tap(buttonNamed(game, 'More'));
    await until(() => part(game, 'dialog')?.getAnimations().length === 0);
    await tap(buttonNamed(game, 'Use my keyboard'));
    expect(focused(game).inputMode).to.equal('text');

    await compose('g', 'go', 'gos', 'go');
    expect(rowOf(game)).to.equal('G O _ _ _');
    await insert('gho');
    await deleteBackward();
    expect(rowOf(game)).to.equal('G H _ _ _');
    await tap(cellAt(game, 0, 1));
    await deleteBackward();
    expect(rowOf(game)).to.equal('G _ _ _ _');
    await typeKeys('ho');
    await insert('st Bat.');
    expect(game.state.won).to.equal(true);

    await tapKeys(game, 'A');
    expect([game.shadowRoot.querySelectorAll('input').length, focused(game).role]).to.eql([0, 'gridcell']);
  });

  it('takes Korean as iOS sends it, with each syllable deleted and written again', async () => {
    const { game } = await open('사과');
    await tap(part(game, 'device-key'));
    await insert('ㅅ');
    for (const text of ['사', '삭', '사고', '과']) {
      await deleteBackward();
      await insert(text);
    }
    expect(game.state.won).to.equal(true);
  });
});
