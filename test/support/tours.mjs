/** Takes each game through all its screens, to a win. */

/* global window */

const WIN_TILES = () => {
  for (let tile; (tile = window.game.hint());) window.game.press(tile.row, tile.col);
};

const ALL_PRACTICE = async () => {
  for (let tile; (tile = window.game.shadowRoot.querySelector('.practice .hinted')); await window.game.ready)
    tile.click();
};

const MENU = () => window.game.shadowRoot.querySelector('[part="level"]').click();

/** A step is a function to run in the page, or the key of a button's text. Each tour has its attributes first. */
export const TOURS = {
  'the-black': [
    [
      'level="12"',
      () => Array.from({ length: 22 }, () => window.game.press(0, 0)),
      ...['offer', ALL_PRACTICE, 'chaseNext', ALL_PRACTICE, 'chaseNext', 'backToBoard'],
      ...[
        WIN_TILES,
        'share',
        'next',
        MENU,
        'shapes',
        MENU,
        'wrap',
        MENU,
        'shades',
        'hint',
        MENU,
        'startOver',
      ],
    ],
    ['seed="daily"', WIN_TILES, 'share', 'calendar', 'variants', 'diagonal', WIN_TILES, 'share'],
  ],
  'whitney-box': [
    [
      '',
      ...[
        'studio',
        'pins',
        'primePins',
        'done',
        'record',
        'turnForward',
        'turnForward',
        'stop',
        'share',
        'close',
      ],
      () => window.game.turn(48),
      () => window.game.goTo(13),
      'hint',
      () => window.game.goTo(16),
      () => window.game.goTo(1),
      async () => {
        window.game.turn(2);
        while (!window.game.state.won) await window.seen.nextFrame();
      },
      'share',
    ],
    ['recording="wb1-YBvwD8BgvFUAUnxCoB4pMsunxv"', 'replay', () => window.game.pause()],
  ],
  'creepy-crossword': [
    [
      'level="13"',
      () => (window.game.type('xxxxxxxxxxxx'), window.game.check()),
      ...[
        'clues',
        'close',
        'help',
        'close',
        'more',
        'shareClue',
        'more',
        'settings',
        'showClock',
        'close',
        MENU,
        'close',
      ],
      () => window.game.reveal('word'),
      () => window.game.reveal('puzzle'),
      'share',
      'journeyNext',
    ],
    ['theme="paper"', MENU],
    ['seed="daily"'],
    ['puzzle="cat: 1 + 1&#10;cow: 2 + 2"'],
    [
      'theme="paper" hand-in word-bank solution-word="to"',
      () => window.game.reveal('word'),
      'handIn',
      () => window.game.submit(),
    ],
  ],
};

/** Calls `look` at the start and after each step. `texts` has the game's own and the common ones, by key. */
export async function tour(page, tag, [attributes, ...steps], texts, look) {
  const run = async (step, ...given) => {
    await page.evaluate(step, ...given);
    await page.evaluate(async () => (await window.seen.nextFrame(), window.game.ready));
    await look();
  };
  await run((markup) => {
    window.document.body.innerHTML = markup;
    window.game = window.document.body.firstChild;
  }, `<${tag} view="flat" storage="none" mute ${attributes}></${tag}>`);
  const press = async (name) => {
    const find = () =>
      [...window.game.shadowRoot.querySelectorAll('button')].findLast(
        (button) => button.checkVisibility() && (button.ariaLabel ?? button.textContent.trim()) === name,
      );
    for (let frames = 0; !find() && frames < 120; frames++) await window.seen.nextFrame();
    if (!find()) throw new Error(`No button says "${name}".`);
    find().click();
  };
  for (const step of steps) await (typeof step === 'string' ? run(press, texts[step]) : run(step));
}
