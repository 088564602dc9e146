/** A player who works by real input, on a page whose time goes by only when a test says so. */
import { nearestAnswer } from './figures.js';
import { click, press, tap, type } from './input.js';
import { buttonNamed, cellAt, nextFrame, openPage, part, parts, SCRIPT, until } from './page.js';
import { solveTiles } from './play.js';

export const MINUTE = 60_000;

/** Runs in the page, where it stops the date, the stopwatch and the stamps on events. */
function stopTime(start) {
  const time = (window.time = { ms: 1000 });
  const stamps = new WeakMap();
  const zero = new Date(start).getTime();
  performance.now = () => time.ms;
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [zero + time.ms]));
    }
  };
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!stamps.has(this)) stamps.set(this, time.ms);
      return stamps.get(this);
    },
  });
}

/** Opens a page at a local time, with time stopped. `before` is markup that comes before the library. */
export function openAt(markup, { at = '2031-01-06T12:00', before = '', ...options } = {}) {
  const script = `<script>(${stopTime})('${at}')</script>${before}${SCRIPT}`;
  return openPage(markup, { script, ...options });
}

export const flat = (tag, attributes = '', content = '') =>
  `<${tag} view="flat" mute ${attributes}>${content}</${tag}>`;

export function pass(game, milliseconds) {
  game.ownerDocument.defaultView.time.ms += milliseconds;
}

export async function settled(game) {
  await nextFrame();
  await nextFrame();
  await game.ready;
}

/** The player looks away for so long, and then back. */
export async function lookAway(game, milliseconds) {
  const document = game.ownerDocument;
  const show = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  await settled(game);
  show(true);
  pass(game, milliseconds);
  show(false);
  await settled(game);
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const textOf = (game, selector) => find(game, selector)?.textContent.trim() ?? null;
export const labelsOf = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].map((each) => each.textContent.trim());
export const dialogTitle = (game) => textOf(game, '#dialog-title');
export const heading = (game) => textOf(game, '[part~="level"]');
export const savedOf = (game) => JSON.parse(game.save());

/** Waits until a dialog's buttons are where they will stay. */
export async function dialogStill(game) {
  await game.updateComplete;
  for (const animation of find(game, '[role="dialog"]')?.getAnimations() ?? []) animation.finish();
}

/** Gives the button that `find` does; where that is not on show, as on a phone, after opening a crossword's More menu. */
export async function onShow(game, find) {
  if (!find()?.checkVisibility() && !part(game, 'dialog') && buttonNamed(game, 'More')) {
    await click(buttonNamed(game, 'More'));
    await dialogStill(game);
  }
  return find();
}

/** Taps buttons, each after a second's thought. `menu` is the level's name. */
export async function choose(game, ...names) {
  for (const name of names) {
    const button = () => (name === 'menu' ? part(game, 'level') : buttonNamed(game, name));
    await dialogStill(game);
    if (!button()) await settled(game);
    await onShow(game, button);
    if (!button()) throw new Error(`No button says "${name}", of: ${labelsOf(game, 'button:not(.key)')}`);
    await dialogStill(game);
    pass(game, 1000);
    await click(button());
  }
  await game.ready;
  await dialogStill(game);
}

/** A crossword's letters by row, with `.` for a blank and `#` for no cell. */
export function lettersOf(game) {
  return [...game.state.cells].map((row) => row.map((cell) => (cell ? cell.text || '.' : '#')).join(''));
}

/** What the player has made of the puzzle, whatever the game. */
export function workOf(game) {
  const { level, won, rows, turns, cells } = game.state;
  return structuredClone({ level, won, board: rows ?? turns ?? cells });
}

/** Gives the keys to the board. */
export function focusBoard(game) {
  game.ownerDocument.defaultView.focus();
  find(game, '.board [tabindex="0"]').focus();
}

const MOVES = {
  'the-black': (game) => tap(parts(game, 'tile')[(savedOf(game).moves * 5 + 1) % game.state.size ** 2]),
  async 'whitney-box'(game) {
    focusBoard(game);
    await press('PageUp');
  },
  async 'creepy-crossword'(game) {
    const row = game.state.cells.findIndex((cells) => cells.some((cell) => cell?.text === ''));
    const col = game.state.cells[row].findIndex((cell) => cell?.text === '');
    await tap(cellAt(game, row, col));
    await type('q');
  },
};

/** Makes one move that wins nothing. */
export async function move(game) {
  await game.ready;
  const before = JSON.stringify(workOf(game));
  await MOVES[game.localName](game);
  if (JSON.stringify(workOf(game)) === before) throw new Error('The move changed nothing.');
}

const WINS = {
  'the-black': (game) => tap(...solveTiles(game.state.rows).map((tile) => parts(game, 'tile')[tile])),
  async 'whitney-box'(game) {
    while (!game.state.won) {
      await game.updateComplete;
      const { found } = savedOf(game).position;
      game.turn(
        nearestAnswer(part(game, 'crank').parentElement.ariaLabel, game.state.turns).at - game.state.turns,
      );
      pass(game, 2000);
      await until(() => savedOf(game).position.found > found);
    }
  },
  'creepy-crossword': async (game) => {
    await choose(game, 'Help', 'Reveal: Puzzle');
    if (dialogTitle(game) === 'Reveal') await choose(game, 'Reveal');
  },
};

/** Wins the level; for the box, one that is a puzzle. */
export async function win(game) {
  await WINS[game.localName](game);
  await game.ready;
}

/** Records some turns in free play, and gives the share string that the dialog then shows. */
export async function record(game, turns) {
  await choose(game, 'Studio');
  await until(() => dialogTitle(game) === 'Studio');
  await choose(game, buttonNamed(game, 'Record') ? 'Record' : 'Record anew');
  focusBoard(game);
  for (let turn = 0; turn < turns; turn++) {
    await press('PageUp');
    pass(game, 1000);
  }
  await choose(game, 'Stop');
  return find(game, 'textarea').value;
}

/** Lets a replay or the motor run for so many seconds. */
export async function run(game, seconds) {
  for (let second = 0; second < seconds && game.state.playing; second++) {
    await nextFrame();
    pass(game, 1000);
    await nextFrame();
  }
}

/** Takes all the room in the site's storage, and gives a way to give it back. */
export function fillStorage() {
  let count = 0;
  for (let size = 2 ** 22; size >= 1;) {
    try {
      localStorage.setItem(`${count}`, 'x'.repeat(size));
      count++;
    } catch {
      size /= 2;
    }
  }
  return () => Array.from({ length: count }, (_, key) => localStorage.removeItem(`${key}`));
}
