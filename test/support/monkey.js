/** What a monkey does inside a page, and what is checked after it. Each function runs there by itself, but for `rampage`, which needs those that it calls. */

/**
 * One change of an attribute or of the page, or one call of a method. `a` and `b` are from 0 up to 1. With `sameProgress`
 * it changes nothing that says whose progress it is.
 */
export function meddle(a, b, sameProgress) {
  const { game } = window;
  const one = (list) => list[Math.floor(b * list.length)];
  const set =
    (name, ...values) =>
    () => {
      const value = one([null, null, ...values]);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    };
  const ofProgress = [
    set('level', 0, 1, 2, 7, 12, 16, 40, 'x'),
    set('last-level', 1, 9),
    set('grid-size', 3, 9, 12, 96),
    set('seed', 'daily', 'x'),
    set('view', 'auto', 'flat'),
    set('storage', 'none', 'session'),
    () => (game.hidden = b < 0.1),
    ...{
      'the-black': [
        set('board', '010/111/010', '.10./1111/0100', 'xx'),
        set('variant', 'diagonal', 'wrap', 'shapes', 'shades', 'x'),
      ],
      'whitney-box': [set('recording', 'x', 'wb1-MAAg3LghHfo8xg', null)],
      'creepy-crossword': [
        set(
          'puzzle',
          'cat: Purrer\ncow: Mooer\ntrés: Very',
          'кіт: Cat\nкінь: Horse',
          'שלום: Peace\nלחם: Bread',
          '[',
          null,
        ),
        set('series', window.series, '/nowhere.json', null, null),
        set('answer-lang', 'nl', 'tr'),
        set('solution-word', 'to', null, null),
      ],
    }[game.localName],
  ];
  const changes = [
    set('share-url', '/x', ':'),
    set('lang', 'de', 'ja', 'uk', 'tr', 'ar'),
    set('strings', '{"level": "<b>{level}"}', '{'),
    ...['mute', 'no-music', 'no-hints', 'no-dialog'].map((name) => set(name, '')),
    ...{
      'the-black': [],
      'whitney-box': [
        set('instrument', 'bells', 'marimba', 'organ', 'x'),
        set('tuning', 'minor', 'chromatic', 'harmonic', 'x'),
        set('reverse', ''),
        set('pins', '2 3 5 7', '12, 48,200', 'none', 'x'),
      ],
      'creepy-crossword': [
        set('no-autocheck', ''),
        set('strict-accents', ''),
        set('theme', 'paper', 'paper', 'fang-hollow', 'x'),
        set('word-bank', ''),
        set('hand-in', ''),
      ],
    }[game.localName],
    () => (game.style.width = one(['280px', '330px', ''])),
    () => (game.style.height = one(['420px', '500px', ''])),
    () => game.style.setProperty('--game-accent', one(['red', 'lime', ''])),
    () => document.body.append(game),
    async () => {
      game.remove();
      await window.seen.nextFrame();
      document.body.append(game);
    },
  ];
  const { width, height, entries } = game.state ?? {};
  const calls = [
    () => game.next(),
    () => game.reset(),
    () => b < 0.3 && game.clearProgress(),
    () => (window.earlier = [game.outerHTML, game.save()]),
    () => !sameProgress && window.earlier?.[0] === game.outerHTML && game.restore(window.earlier[1]),
    ...{
      'the-black': [
        () => game.press(Math.floor(b * height), Math.floor(b * 1e3) % width),
        () => game.undo(),
        () => game.redo(),
        () => game.hint(),
        () => {
          for (let tile; (tile = game.hint());) game.press(tile.row, tile.col);
        },
      ],
      'whitney-box': [
        () => game.turn(b * 60 - 30),
        () => game.turn(b - 0.5),
        () => game.turn(Math.round(game.state.turns + b * 4) - game.state.turns),
        () => game.play(),
        () => game.pause(),
        () => game.recording && game.replay(),
        () =>
          one([...game.shadowRoot.querySelectorAll('[role="option"]')])?.dispatchEvent(
            new MouseEvent('click'),
          ),
        () => game.hint(),
      ],
      'creepy-crossword': [
        () => game.select(one(entries).cells[0].row, one(entries).cells[0].col),
        () => game.type(one(['sheet', 'xé', 'cat', '4', 'кіт', 'לחם', '한글', 'ねこ'])),
        () => game.erase(),
        () => game.check(one(['letter', 'word', undefined])),
        () => game.undo(),
        () => game.redo(),
        () => b < 0.3 && game.submit(),
        () => game.print(one(['puzzle', 'key'])),
        () => game.reveal(one(['letter', 'word', 'word', 'puzzle'])),
      ],
    }[game.localName],
  ];
  const all = [...(sameProgress ? [] : ofProgress), ...changes, ...(game.state ? [...calls, ...calls] : [])];
  return all[Math.floor(a * all.length)]();
}

/** Runs before anything else. It keeps the monkey on the page, gives all tabs one date, and notes what the player does. */
export function prepare(series) {
  window.series = series;
  Object.defineProperty(window, 'game', {
    get: () => (window.found ??= document.querySelector('[data-game]')),
  });
  Element.prototype.requestFullscreen = async () => {};
  HTMLAnchorElement.prototype.click = () => {};
  navigator.share = async () => {};
  window.print = () => ['beforeprint', 'afterprint'].forEach((type) => dispatchEvent(new Event(type)));
  console.error = (message) => reportError(message);
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [2031, 0, 6, 12, Number(localStorage.minutes ?? 0)]));
    }
  };
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    // Start over writes an empty text.
    if (text === '') window.startedOver = true;
    setItem.call(this, key, text);
  };
}

/** The middle of one of the controls that are on show, so that menus are reached more often than by blind taps. */
export function findControl(a) {
  const { shadowRoot } = window.game;
  const within = shadowRoot.querySelector('[part~="dialog"]') ?? shadowRoot;
  const all = [...within.querySelectorAll('button, input, summary, [role="option"]')].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert]'),
  );
  // Keys, tiles and days are many, and would crowd out the rest.
  const few = all.filter(
    (each) => !each.matches('[part~="key"], [part~="tile"], [part~="day"], [role="option"]'),
  );
  const some = (a * 1000) % 1 < 0.75 && few.length > 0 ? few : all;
  const control = some[Math.floor(a * some.length)];
  if (!control) return null;
  for (const animation of within.getAnimations()) if (within !== shadowRoot) animation.finish();
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  window.control = control;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses controls as a screen reader does, and meddles, by three random numbers a step. Says what is wrong, if anything. */
export async function rampage(numbers, sameProgress) {
  while (numbers.length > 0) {
    const [kind, a, b] = numbers.splice(0, 3);
    if (kind < 0.35) await meddle(a, b, sameProgress);
    else if (findControl(a))
      window.control.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
    const fault = await checkBoard();
    if (fault) return fault;
  }
  return null;
}

/** Which puzzle is on screen, the player's work on it, and what they have solved. */
export async function standing() {
  const { game, startedOver } = window;
  await game.ready;
  const { state, results } = game;
  window.startedOver = false;
  if (!state) return { startedOver };
  const { level, variant, rows, turns, cells, handedIn, won } = state;
  const { days, position } = JSON.parse(game.save());
  const solved = days ? results.days.map(({ date }) => date) : results.levels.map(({ level }) => level);
  return {
    startedOver,
    puzzle: [days?.[0][0], variant, level].join(),
    // A tab that is left while it records adds a draft.
    work: { won, rows, turns, cells, handedIn, belongings: { ...position.belongings, drafts: null } },
    variant,
    solved,
  };
}

/** Gives the keys to a place on the board where a move can be made, and says whether the game ought to take one. */
export async function approach() {
  const { game } = window;
  await game.ready;
  const { state, shadowRoot } = game;
  if (!state || state.won || state.handedIn) return false;
  if (state.cells) {
    const row = state.cells.findIndex((cells) => cells.some((cell) => cell?.text === ''));
    if (row < 0) return false;
    game.select(
      row,
      state.cells[row].findIndex((cell) => cell?.text === ''),
    );
    await game.ready;
  }
  shadowRoot.querySelector('[part~="crank"], .board [tabindex="0"]').focus();
  return true;
}

/** Says what is wrong, if saving and restoring changes the game, or if a damaged save is taken badly. */
export function checkSaves(a) {
  const { game } = window;
  if (!game.state) return null;
  const [state, save] = [game.state, game.save()];
  game.restore(save);
  if (game.state !== state || game.save() !== save) return 'restore(save()) changed the game';
  try {
    game.restore(save.slice(0, Math.floor(a * save.length)));
    return 'a save that was cut short was taken';
  } catch ({ message }) {
    return /^This save is damaged/.test(message) && game.state === state
      ? null
      : `a damaged save gave: ${message}`;
  }
}

/** Says what is wrong, if the board's DOM differs from `state`. */
export async function checkBoard() {
  const { game } = window;
  await game.ready;
  const { state, shadowRoot } = game;
  if (!state) return game.error ? null : 'there is neither a state nor an error';
  const parts = (name) => [...shadowRoot.querySelectorAll(`[part~="${name}"]`)];
  const [shown, expected] = {
    'the-black': () => [
      parts('tile')
        .map((tile) =>
          ['black', 'white', 'grey'].findIndex((face) =>
            (game.lang ? tile.className : tile.ariaLabel).includes(face),
          ),
        )
        .join(''),
      state.rows.join('').replaceAll('.', ''),
    ],
    'whitney-box': () => [
      Math.abs(parts('crank')[0].ariaValueNow - state.phase * state.spheres) % state.spheres <=
        (state.playing ? 0.5 : 0.01) || parts('crank')[0].ariaValueNow,
      true,
    ],
    'creepy-crossword': () => [
      parts('cell')
        .map(({ textContent }) => textContent.trim())
        .join(),
      state.cells
        .flat()
        .filter(Boolean)
        .map(({ text }) => text)
        .join(),
    ],
  }[game.localName]();
  return shown === expected && game.matches(':state(won)') === state.won
    ? null
    : `the board shows ${shown} for ${JSON.stringify(state)}`;
}

/** Notes each size that the board takes from now on. */
export async function watchBoard() {
  await window.game.ready;
  window.sizes = [];
  const note = ([{ target }]) => window.sizes.push([target.clientWidth, target.clientHeight]);
  new ResizeObserver(note).observe(window.game.shadowRoot.querySelector('.screen'));
}

/** Whether the board has had another size within so many pixels of its present one, since this was last asked. */
export function hadNearSize(pixels) {
  const [width, height] = window.sizes.at(-1);
  return window.sizes
    .splice(0, window.sizes.length - 1)
    .map(([w, h]) => Math.abs(w - width) + Math.abs(h - height))
    .some((apart) => apart > 0 && apart < pixels);
}

/** The pixels of the scene as it stands. */
export function takePicture() {
  const canvas = window.game.shadowRoot.querySelector('canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data;
}
