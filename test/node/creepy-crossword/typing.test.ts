import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { puzzleOf } from '../../support/crosswords.js';
import { forAll } from '../../support/properties.js';
import { resume, workIn } from '../../../src/creepy-crossword/levels/work.js';
import { typingFor } from '../../../src/creepy-crossword/rules/joining.js';
import { apply } from '../../../src/creepy-crossword/rules/moves.js';
import { blankPosition, isComplete, standingsIn } from '../../../src/creepy-crossword/rules/position.js';
import { readPosition, writePosition } from '../../../src/creepy-crossword/rules/save.js';
import { cellsOf } from '../../../src/puzzles/cells.js';
import { singleLettersOf } from '../../../src/puzzles/formats/words.js';
import { jamoOf } from '../../../src/puzzles/hangul.js';

const rowOf = (cells) => cells.map((cell) => `[${cell}]`).join('');
const wordPuzzle = (word, lang?) => puzzleOf([rowOf(cellsOf(word, lang))], { lang });

/** Presses each code point as a key, with `<` for Backspace. */
function play(
  puzzle,
  keys,
  { strict = false, guessed = false, autocheck = true, from = blankPosition(puzzle) } = {},
) {
  const typing = typingFor(puzzle, { strict, guessed });
  let [position, groans] = [from, 0];
  const make = (move) => {
    const outcome = apply(position, { ...move, typing });
    position = outcome.position;
    if (outcome.effects?.[0].wrong.length) groans++;
  };
  for (const key of keys) {
    if (key === '<') make({ type: 'erase' });
    else for (const letter of typing.charactersOf(key)) make({ type: 'letter', letter, autocheck });
  }
  const row = position.cells[0].map((cell) => cell?.text || '_').join(' ');
  return { position, groans, row, won: isComplete(position) };
}

const selecting = (position, step) => apply(position, { type: 'select', entry: 0, step }).position;

describe('typing a whole answer', () => {
  const WINS = [
    ['sinir', 'tr', 'sinir'],
    ['sınır', 'tr', 'sınır'],
    ['Fuß', undefined, 'FUẞ'],
    ['bœuf', undefined, 'boeuf'],
    ['bœuf', undefined, 'bœuf'],
    ['blij', 'nl', 'blij'],
    ['blij', 'nl', 'blĳ'],
    ['blij', undefined, 'blĳ'],
    ['arhosfan', 'cy', 'arhosfan'],
    ['Bär', 'de', 'bar'],
    ['piñata', 'en', 'pinata'],
    ['smørrebrød', 'en', 'smorrebrod'],
    ['idé', 'sv', 'ide'],
    ['đẹp', undefined, 'dep'],
    ['đăng', 'vi', 'dang'],
    ['người', undefined, 'ngươi'],
    ['người', undefined, 'ngươ\u0300i'],
    ['کیک', undefined, 'كيك'],
    ['كيك', 'ar', 'کیک'],
    ['آتش', 'fa', 'اتش'],
    ['țară', 'ro', 'ţară'],
    ['ざっし', undefined, 'ざつし'],
    ['ざっし', undefined, 'さ\u3099っし'],
    ['ケーキ', undefined, 'けーき'],
    ['น้ำดี', undefined, 'นำ้ดี'],
    ['น้ำดี', undefined, 'น้\u0e4d\u0e32ดี'],
    ['ที่นี่', undefined, 'ท\u0e48\u0e35นี่'],
    ['கொடி', undefined, 'கொடி'.normalize('NFD')],
    ['닭고기', undefined, 'ㄷㅏㄹㄱㄱㅗㄱㅣ'],
    ['사과', undefined, 'ㅅㅏㄱㅗㅏ'],
    ['갑사', undefined, 'ㄱㅏㅂㅅㅏ'],
  ];
  for (const [word, lang, keys] of WINS)
    it(`wins ${word} in ${lang ?? 'no given language'} by ${[...keys].join(' ')}`, () =>
      expect(play(wordPuzzle(word, lang), keys).won).to.equal(true));

  const LOSSES = [
    ['sınır', 'tr', 'sinir'],
    ['sinir', 'tr', 'sınır'],
    ['bär', 'sv', 'bar'],
    ['bar', 'sv', 'bär'],
    ['kůň', 'cs', 'kůc'],
    ['blij', 'nl', 'bli'],
    ['đak', 'hr', 'dak'],
    ['año', 'es', 'ano'],
    ['ざっし', undefined, 'さっし'],
    ['माला', undefined, 'माल'],
    ['पक्ष', undefined, 'पक्'],
  ];
  for (const [word, lang, keys] of LOSSES)
    it(`does not win ${word} in ${lang ?? 'no given language'} by ${keys}`, () =>
      expect(play(wordPuzzle(word, lang), keys).won).to.equal(false));

  const pieces = (text) => fc.constantFrom(...text.split(' '));
  const HANGUL = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
  const LANGUAGES = [
    ['tr', pieces('i ı a ş s ğ g ü u')],
    ['nl', pieces('i j ij ĳ e ë s')],
    ['cy', pieces('c h d f n g l p r t a ŵ')],
    ['hr', pieces('d ž z l j n đ a')],
    ['vi', pieces('đ d ư ờ ậ ă a n ị')],
    [undefined, pieces('œ o e é ß ẞ s')],
    [undefined, pieces('क का कि क्ष क्षे त्र स्त्री अं ज़ ड़ी माँ')],
    [undefined, pieces('க க் கொ கௌ ம் ஔ ழி')],
    [undefined, pieces('น น้ำ เ ก็ ที่ า ปู่')],
    [undefined, pieces('か が っ つ ぱ ゃ ー')],
    [undefined, fc.oneof(HANGUL, pieces('가 나 각 아 오 와 이'))],
  ];
  for (const [lang, piece] of LANGUAGES) {
    it(`always wins, with no groan, through crossings and with any setting: ${lang ?? fc.sample(piece, { seed: 1, numRuns: 3 })}`, () => {
      const word = fc.array(piece, { minLength: 1, maxLength: 5 }).map((each) => each.join(''));
      forAll(
        fc.tuple(word, word, fc.boolean(), fc.boolean(), fc.nat(), fc.constantFrom(cellsOf, singleLettersOf)),
        ([a, b, strict, autocheck, given, cut]) => {
          const words = [a, b].map((each) => cut(each, lang));
          fc.pre(words.every((cells) => cells.length > 1));
          const width = Math.max(...words.map((cells) => cells.length));
          const [first, second] = words.map((cells) => rowOf(cells) + '#'.repeat(width - cells.length));
          const marks = { [`0,${given % words[0].length}`]: { given: true } };
          const puzzle = puzzleOf([first, '#'.repeat(width), second], { lang, marks });
          const keys = jamoOf(a + b).replace(/[がぱ]/g, (kana) => kana.normalize('NFD'));
          const { won, groans } = play(puzzle, keys, { strict, autocheck });
          expect({ won, groans }).to.eql({ won: true, groans: 0 });
        },
      );
    });
  }

  it("types a setter's Œ as two letters, and separate I and J though the language joins them", () => {
    expect(play(puzzleOf(['BŒUF']), 'boeuf').row).to.equal('B Œ U F');
    expect(play(puzzleOf(['VIJF'], { lang: 'nl' }), 'vijf').won).to.equal(true);
    expect(play(puzzleOf(['A[CHAT]S'], { lang: 'cs' }), 'achats').won).to.equal(true);
  });

  it('takes I for İ where Turkish was only guessed, and i for I too where the answers are not Turkish', () => {
    const wins = (row, keys) => play(puzzleOf([row], { lang: 'tr' }), keys, { guessed: true }).won;
    expect([wins('DİL', 'DIL'), wins('KIZ', 'kiz'), wins('İZMIRWAY', 'izmirway')]).to.eql([
      true,
      false,
      true,
    ]);
  });

  it('still takes I for İ in a grid that names no language', () => {
    expect(play(puzzleOf(['İZMIR']), 'izmir').won).to.equal(true);
  });
});

describe('a letter of several keys', () => {
  const puzzle = wordPuzzle('मछली');

  it('is put together the same way in a wrong guess', () => {
    expect(play(puzzle, 'क्षेत्र').row).to.equal('क्षे त्र _');
    expect(play(wordPuzzle('wonen', 'nl'), 'lijk').row).to.equal('L IJ K _ _');
    expect(play(wordPuzzle('바나나'), 'ㄱㅏㄴㅅㅣㄱ').row).to.equal('간 식 _');
  });

  it('is not wrong part-way, and is once the player leaves it so', () => {
    const { position, groans } = play(puzzle, 'मछल');
    expect([groans, standingsIn(position, true)]).to.eql([0, ['filled']]);
    expect(standingsIn(selecting(position, 0), true)).to.eql(['wrong']);
  });

  it('groans once for a wrong word', () => {
    expect(['मछलु', 'मछक्षे', 'कछली'].map((keys) => play(puzzle, keys).groans)).to.eql([1, 1, 1]);
  });

  it('loses one key to Backspace, and then the letter', () => {
    const rows = ['क्षे<', 'क्षे<<<', 'क्षे<<<<', 'मछलु<'].map((keys) => play(puzzle, keys).row);
    expect(rows).to.eql(['क्ष _ _', 'क _ _', '_ _ _', 'म छ ल']);
    expect(play(puzzle, 'मछलु<ी').won).to.equal(true);
    expect(play(wordPuzzle('바나나'), 'ㄱㅏㄴㅗ<').row).to.equal('가 ㄴ _');
  });

  it('takes a mark on the letter that the player has gone back to, and none on an empty word', () => {
    const from = selecting(play(puzzle, 'कम').position, 0);
    expect([play(puzzle, 'ि', { from }).row, play(puzzle, 'ि').row]).to.eql(['कि म _', '_ _ _']);
  });
});

describe('strict accents', () => {
  const wins = (word, keys) => play(wordPuzzle(word), keys, { strict: true }).won;

  it('make every accent count, both ways', () => {
    const wrong = [
      ['été', 'ete'],
      ['ou', 'où'],
      ['đẹp', 'dẹp'],
      ['ёж', 'еж'],
      ['ήλιος', 'ηλιος'],
      ['ざっし', 'ざつし'],
    ];
    expect(wrong.filter(([word, keys]) => wins(word, keys) || !wins(word, word))).to.eql([]);
  });

  it('call a word wrong that lacks only its last accent', () => {
    expect(play(wordPuzzle('thé'), 'the', { strict: true }).groans).to.equal(1);
  });

  it('leave other forms of one letter alone', () => {
    expect([wins('לחם', 'לחמ'), wins('کیک', 'كيك')]).to.eql([true, true]);
  });
});

describe('a cell with two answers', () => {
  const puzzle = puzzleOf(['MAP'], { marks: { '0,0': { also: ['T', 'ÉCL'] } } });

  it('takes either, and keeps the one typed', () => {
    const results = ['map', 'tap', 'eclap', 'cap'].map((keys) => play(puzzle, keys));
    expect(results.map(({ row, won }) => `${row} ${won}`)).to.eql([
      'M A P true',
      'T A P true',
      'ÉCL A P true',
      'C A P false',
    ]);
  });

  it('keeps it through a save and through storage', () => {
    const { position } = play(puzzle, 'tap');
    const saved = readPosition(JSON.parse(JSON.stringify(writePosition(position))));
    for (const { cells } of [saved, resume(workIn(position, false), puzzle)])
      expect(cells[0][0]).to.eql({ text: 'T', locked: true });
  });
});

describe('a saved puzzle', () => {
  const withPicture = (src, more = {}) =>
    puzzleOf(['OP'], {
      lang: 'nl',
      clues: { '1 across': { explanation: 'Why', picture: { src, alt: 'A moth' } } },
      ...more,
    });
  const reread = (puzzle) =>
    readPosition(JSON.parse(JSON.stringify(writePosition(blankPosition(puzzle))))).puzzle;

  it('keeps its language, explanations and pictures', () => {
    for (const src of ['https://example.com/a.png', 'img/a.png', '/a:b.png', 'data:image/png;base64,AA'])
      expect(reread(withPicture(src))).to.eql(withPicture(src));
  });

  it('is refused for a picture that is no image address, a bad language or an empty second answer', () => {
    for (const src of ['javascript:x', ' java\tscript:x', 'data:text/html,x', 'file:///a.png', 'blob:x'])
      expect(() => reread(withPicture(src)), src).to.throw(RangeError, 'picture');
    expect(() => reread(withPicture('a.png', { lang: 'not a tag' }))).to.throw(RangeError);
    expect(() => reread(withPicture('a.png', { marks: { '0,0': { also: [''] } } }))).to.throw(RangeError);
  });
});
