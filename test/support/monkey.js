/** What a monkey does inside a page, and what is checked after it. Each function runs there by itself. */

/** One change of an attribute or of the page, or one call of a method. `a` and `b` are from 0 up to 1. */
export function meddle(a, b) {
  const { game } = window;
  const one = (list) => list[Math.floor(b * list.length)];
  const set =
    (name, ...values) =>
    () => {
      const value = one([null, null, ...values]);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    };
  const changes = [
    set('level', 0, 1, 2, 7, 12, 16, 40, 'x'),
    set('last-level', 1, 9),
    set('grid-size', 3, 9, 12, 96),
    set('seed', 'daily', 'x'),
    set('share-url', '/x', ':'),
    set('view', 'auto', 'flat'),
    set('storage', 'none', 'session'),
    set('strings', '{"level": "<b>{level}"}', '{'),
    ...['mute', 'no-music', 'no-hints', 'no-dialog'].map((name) => set(name, '')),
    ...{
      'the-black': [
        set('board', '010/111/010', '.10./1111/0100', 'xx'),
        set('variant', 'diagonal', 'wrap', 'shapes', 'shades', 'x'),
      ],
      'whitney-box': [
        set('instrument', 'bells', 'marimba', 'organ', 'x'),
        set('tuning', 'minor', 'chromatic', 'harmonic', 'x'),
        set('reverse', ''),
        set('pins', '2 3 5 7', '12, 48,200', 'none', 'x'),
        set('recording', 'x', 'wb1-MAAg3LghHfo8xg', null),
      ],
      'creepy-crossword': [
        set('puzzle', 'cat: Purrer\ncow: Mooer\ntrés: Very', '[', null),
        set('no-autocheck', ''),
        set('strict-accents', ''),
        set('answer-lang', 'nl'),
        set('theme', 'paper', 'paper', 'fang-hollow', 'x'),
        set('word-bank', ''),
        set('hand-in', ''),
        set('solution-word', 'to', null, null),
      ],
    }[game.localName],
    () => (game.style.width = one(['280px', '330px', ''])),
    () => (game.style.height = one(['420px', '500px', ''])),
    () => (game.hidden = b < 0.1),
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
    () => window.earlier?.[0] === game.outerHTML && game.restore(window.earlier[1]),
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
        () => game.type(one(['sheet', 'xé', 'cat', '4'])),
        () => game.erase(),
        () => game.check(one(['letter', 'word', undefined])),
        () => game.undo(),
        () => game.redo(),
        () => b < 0.3 && game.submit(),
        () => game.reveal(one(['letter', 'word', 'word', 'puzzle'])),
      ],
    }[game.localName],
  ];
  const all = [...changes, ...(game.state ? [...calls, ...calls] : [])];
  return all[Math.floor(a * all.length)]();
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
        .map(({ ariaLabel }) => ['black', 'white', 'grey'].findIndex((face) => ariaLabel.includes(face)))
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

/** The pixels of the scene as it stands. */
export function takePicture() {
  const canvas = window.game.shadowRoot.querySelector('canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data;
}
