/* global GAMES, defineGame, endingOf, parametersOf, readAddress, readLanguage, unpack */
/** Shows the game that the address asks for, and tells the page that frames it what happens. */
'use strict';

/** Progress made under one value of these would be wrong under another. The element tells puzzles apart itself. */
const TERMS_OF_PLAY = ['last-level', 'no-hints', 'no-autocheck', 'instrument', 'tuning', 'reverse', 'pins'];
/** The parameters in which answers can be read. */
const ANSWERS = ['puzzle', 'file', 'solution-word'];
const RECORDING_FAULTS = ['bad-recording', 'recording-too-long', 'newer-recording'];
/** A message for the page's owner is folded away under these. The library may be what failed to load, so they are here. */
const FAULT = {
  de: 'Hier ist etwas schiefgegangen.',
  es: 'Algo ha salido mal.',
  fr: 'Un problème est survenu.',
  it: 'Qualcosa è andato storto.',
  ja: '問題が発生しました。',
  nl: 'Er is iets misgegaan.',
  pl: 'Coś poszło nie tak.',
  pt: 'Algo deu errado.',
  tr: 'Bir sorun oluştu.',
  uk: 'Щось пішло не так.',
};

const stage = document.getElementById('stage');
const isFramed = parent !== window;
document.documentElement.classList.toggle('framed', isFramed);

// A stranger's `src` must not make a request to this site in the visitor's name.
const fetchAsVisitor = fetch;
window.fetch = (resource, options) => fetchAsVisitor(resource, { ...options, credentials: 'omit' });

function post(type, detail) {
  if (isFramed) parent.postMessage({ source: 'parlour-games', type, detail }, '*');
}

function relay({ type, detail, target }) {
  // An error quotes its file, which a parent on another origin may have no right to read. It has no `frameElement`.
  const isPrivate = type === 'game-error' && target.matches('[src], [series]') && !window.frameElement;
  post(
    type,
    isPrivate ? { ...detail, message: 'The file at src cannot be played. The frame says why.' } : detail,
  );
}

/** FNV-1a, since a link may be too long for an id. */
function digest(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** An element keeps progress by its page's path, which here is the same for every embed: the framing page stands in, or a packed link. */
function progressId({ id, attributes }, z) {
  const page = isFramed ? document.referrer.replace(/[?#].*/, '') : z ? digest(z) : '';
  const terms = Object.entries(attributes).filter(([name]) => TERMS_OF_PLAY.includes(name));
  return `embed:${new URLSearchParams([id ? ['id', id] : ['page', page], ...terms.sort()])}`;
}

/** A crossword shares no address that is long enough to hold its answers, but a packed link is made to be passed on. */
const isForSharing = (plain) => !isFramed && plain.has('z') && !ANSWERS.some((name) => plain.has(name));

/** There are none in a language that the games do not speak. */
const faultWords = () => FAULT[document.documentElement.lang.split('-')[0]];

function noticeOf(message) {
  const notice = document.createElement('p');
  notice.setAttribute('role', 'alert');
  const fault = faultWords();
  const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
  const folded = make('details');
  folded.append(make('summary', { textContent: fault }), make('span', { lang: 'en', textContent: message }));
  notice.append(fault ? folded : message);
  return notice;
}

/** The music box plays on without a recording that it cannot read. Of one in a friend's link it tells the player itself. */
function dropRecording({ detail, target }) {
  if (!RECORDING_FAULTS.includes(detail.code)) return;
  const isLink = location.hash.startsWith('#recording=');
  target.removeAttribute('recording');
  if (!isLink) stage.prepend(noticeOf(detail.message));
}

function name(title) {
  document.title = document.querySelector('h1').textContent = title;
}

/** What the page takes from a game that has opened. The game knows its name in each language, and gives it to its frame. */
function matchPage(game, asked) {
  const frame = game.shadowRoot.querySelector('[role="group"]');
  const isOwnPuzzle = asked.file || game.matches('[puzzle], [src], [series]');
  name((isOwnPuzzle && game.state?.title) || (faultWords() ? frame.getAttribute('aria-label') : asked.name));
  // A phone's browser tints its bars to match.
  if (!isFramed) document.body.style.backgroundColor = getComputedStyle(frame).backgroundColor;
}

function gameOf(asked, plain) {
  const game = document.createElement(asked.tag);
  game.id = progressId(asked, plain.get('z'));
  if (isForSharing(plain)) game.setAttribute('share-url', location.href);
  for (const [name, value] of Object.entries(asked.attributes)) game.setAttribute(name, value);
  for (const [name, value] of Object.entries(asked.styles)) game.style.setProperty(`--game-${name}`, value);
  if (asked.file) game.puzzle = asked.file;
  if (Object.keys(asked.ending).length > 0) game.append(endingOf(asked.ending));
  return game;
}

function showGame(asked, plain) {
  for (const warning of asked.warnings) console.warn(`embed.html: ${warning}`);
  const game = gameOf(asked, plain);
  for (const type of GAMES[asked.tag].events) game.addEventListener(type, relay);
  game.addEventListener('game-error', dropRecording);
  stage.replaceChildren(game);
  if (!faultWords()) name(asked.name);
  // A new fragment may have replaced it by then.
  game.ready.then(() => game.isConnected && matchPage(game, asked));
}

function showRefusal({ code, message }) {
  stage.replaceChildren(noticeOf(message));
  name('Parlour Games');
  post('game-error', { game: null, level: null, puzzle: null, code, message });
}

/** The parameters last asked for. Unpacking and loading take time, in which the fragment may change again. */
let latest;

async function show() {
  const address = location.href;
  const plain = (latest = parametersOf(address));
  document.documentElement.lang = readLanguage(address);
  try {
    const unpacked = plain.has('z') ? await unpack(plain.get('z')) : '';
    if (plain !== latest) return;
    document.documentElement.lang = readLanguage(address, unpacked);
    const asked = readAddress(address, unpacked);
    await defineGame(asked.tag);
    if (plain === latest) showGame(asked, plain);
  } catch (thrown) {
    if (plain === latest) showRefusal(thrown);
  }
}

// A frame that is given another fragment is not loaded again.
addEventListener('hashchange', show);
show();
