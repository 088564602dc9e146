/** What an address asks for. Anyone may have written it. Owners' pages hold these names, so none is ever dropped. */
'use strict';

const COMMON_ATTRIBUTES =
  'level last-level grid-size mute no-music no-hints no-dialog strings seed share-url storage view'.split(
    ' ',
  );
const GAMES = new Map([
  ['the-black', { name: 'The Black', own: ['board', 'variant'] }],
  ['whitney-box', { name: 'Whitney Box', own: ['instrument', 'tuning', 'reverse', 'pins', 'recording'] }],
  [
    'creepy-crossword',
    {
      name: 'Creepy Crossword',
      own: [
        'src',
        'series',
        'puzzle',
        'file',
        'no-autocheck',
        'answer-lang',
        'strict-accents',
        'theme',
        'solution-word',
        'word-bank',
        'hand-in',
      ],
    },
  ],
]);
const ADDRESSES = ['src', 'series', 'share-url'];
const COLOURS = ['accent', 'background'];
const COMMON_PARAMETERS = ['game', 'id', 'lang', ...COLOURS, ...COMMON_ATTRIBUTES];
const QUOTED_LENGTH = 40;

const quoted = (text) => `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;
const refusal = (code, message) => Object.assign(new Error(message), { code });

/** A custom property takes anything, `url()` included, and `CSS.supports` passes anything that holds a `var()`. */
function colourOf(text) {
  // "#" would start the fragment, so it may be left out.
  const colour = text.trim().replace(/^[\da-f]{3,8}$/i, '#$&');
  const isPlain = /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/+-]*\))$/i.test(colour);
  const isBorrowed = /^(inherit|initial|unset|revert|currentcolor)$/i.test(colour);
  return isPlain && !isBorrowed && CSS.supports('color', colour) ? colour : null;
}

function webAddress(name, text, base) {
  try {
    const url = new URL(text, base);
    if (['http:', 'https:'].includes(url.protocol)) return url.href;
  } catch {
    // Refused below, like any other scheme.
  }
  throw refusal('bad-src', `${name} must be an http or https address, not ${quoted(text)}.`);
}

function bytesOf(base64) {
  try {
    // An unescaped "+" arrives as a space.
    return Uint8Array.from(atob(base64.replace(/[- ]/g, '+').replace(/_/g, '/')), (byte) =>
      byte.charCodeAt(0),
    );
  } catch {
    throw refusal('bad-file', 'file must be a puzzle file in base64. The address may have been cut short.');
  }
}

function parametersOf(address) {
  const { search, hash } = new URL(address);
  return new Map([...new URLSearchParams(search), ...new URLSearchParams(hash.slice(1))]);
}

/** The language of the page, which even a refusal is in. WordPress writes `pt_BR`. */
window.readLanguage = (address) => {
  try {
    return Intl.getCanonicalLocales(parametersOf(address).get('lang').trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
};

/** Gives the game and its settings, with a warning for each parameter left out. Throws if there is none to play. */
window.readAddress = (address) => {
  const given = parametersOf(address);
  const tag = given.get('game');
  const choices = `Its "game" parameter must be one of ${[...GAMES.keys()].join(', ')}.`;
  if (!tag) throw refusal('no-game', `This address names no game. ${choices}`);
  if (!GAMES.has(tag))
    throw refusal('unknown-game', `This address names ${quoted(tag)}, which is no game. ${choices}`);

  const { name, own } = GAMES.get(tag);
  const asked = { tag, name, id: given.get('id'), attributes: {}, colours: {}, file: null, warnings: [] };
  for (const [key, value] of given) {
    if (!COMMON_PARAMETERS.includes(key) && !own.includes(key)) {
      asked.warnings.push(`${quoted(key)} is not a parameter of ${tag}.`);
    } else if (COLOURS.includes(key)) {
      const colour = colourOf(value);
      if (colour) asked.colours[key] = colour;
      else asked.warnings.push(`${key} must be a colour, such as ffb703, not ${quoted(value)}.`);
    } else if (key === 'file') {
      asked.file = bytesOf(value);
    } else if (ADDRESSES.includes(key)) {
      if (value.trim()) asked.attributes[key] = webAddress(key, value, address);
    } else if (!['game', 'id', 'lang'].includes(key)) {
      asked.attributes[key] = value;
    }
  }
  return asked;
};
