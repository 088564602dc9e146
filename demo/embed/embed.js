/* global readAddress, readLanguage */
/** Shows the game that the address asks for, and tells the page that frames it what happens. */
'use strict';

const EVENTS = [
  'game-start',
  'game-move',
  'game-win',
  'game-complete',
  'game-change',
  'game-mute',
  'game-error',
  'game-note',
  'game-submit',
];
/** Progress made under one value of these would be wrong under another. The element tells puzzles apart itself. */
const TERMS_OF_PLAY = ['last-level', 'no-hints', 'no-autocheck', 'instrument', 'tuning', 'reverse', 'pins'];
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

/** An element keeps progress by its page's path, which here is the same for every embed: the framing page stands in. */
function progressId({ id, attributes }) {
  const page = isFramed ? document.referrer.replace(/[?#].*/, '') : '';
  const terms = Object.entries(attributes).filter(([name]) => TERMS_OF_PLAY.includes(name));
  return `embed:${new URLSearchParams([id ? ['id', id] : ['page', page], ...terms.sort()])}`;
}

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

function showGame(asked) {
  if (!customElements.get(asked.tag)) {
    return showRefusal({
      code: 'no-script',
      message: 'The game could not load ../dist/parlour-games.min.js.',
    });
  }
  for (const warning of asked.warnings) console.warn(`embed.html: ${warning}`);
  const game = document.createElement(asked.tag);
  game.id = progressId(asked);
  for (const [name, value] of Object.entries(asked.attributes)) game.setAttribute(name, value);
  for (const [name, colour] of Object.entries(asked.colours))
    game.style.setProperty(`--game-${name}`, colour);
  if (asked.file) game.puzzle = asked.file;
  for (const type of EVENTS) game.addEventListener(type, relay);
  game.addEventListener('game-error', dropRecording);
  stage.replaceChildren(game);
  if (!faultWords()) return name(asked.name);
  // The game knows its name in each language, and gives it to its frame. A new fragment may have replaced it by then.
  game.ready.then(
    () =>
      game.isConnected && name(game.shadowRoot.querySelector('[role="group"]').getAttribute('aria-label')),
  );
}

function showRefusal({ code, message }) {
  stage.replaceChildren(noticeOf(message));
  post('game-error', { game: null, level: null, puzzle: null, code, message });
}

function show() {
  document.documentElement.lang = readLanguage(location.href);
  try {
    showGame(readAddress(location.href));
  } catch (thrown) {
    showRefusal(thrown);
  }
}

// A frame that is given another fragment is not loaded again.
addEventListener('hashchange', show);
show();
