/** The snippet of the chosen kind, what to do with it, and its Copy button. */
import { htmlSnippet } from '../snippets/html.js';
import { iframeSnippet } from '../snippets/iframe.js';
import { reactSnippet } from '../snippets/react.js';
import { vueSnippet } from '../snippets/vue.js';
import { wordpressSnippet } from '../snippets/wordpress.js';
import { byId, make, say } from './dom.js';

const KINDS = {
  html: { write: htmlSnippet, hosted: true, advice: 'Paste this wherever your page takes HTML.' },
  iframe: {
    write: iframeSnippet,
    hosted: true,
    advice: 'For site builders that allow no scripts. The frame posts each event to your page.',
  },
  wordpress: {
    write: wordpressSnippet,
    advice: 'Install the plugin, dist/parlour-games-wordpress.zip, then paste this into a Shortcode block.',
  },
  react: { write: reactSnippet, advice: 'Install the parlour-games package, then save this as Game.jsx.' },
  vue: {
    write: vueSnippet,
    advice:
      'Install the parlour-games package, list the tag in compilerOptions.isCustomElement, then save this as Game.vue.',
  },
};

/** Quoted values, and the names of tags and shortcodes. Splitting keeps every character, whatever the text. */
const TOKENS = /("(?:[^"\\\n]|\\.)*")|((?<=<\/?|^\[\/?)[\w-]+)/m;
const TOKEN_CLASSES = [null, 'value', 'tag'];

function coloured(code) {
  const pieces = new DocumentFragment();
  code.split(TOKENS).forEach((text, index) => {
    const kind = TOKEN_CLASSES[index % TOKEN_CLASSES.length];
    if (text) pieces.append(kind ? make('span', { class: kind }, text) : text);
  });
  return pieces;
}

/** Why a snippet that points at this address would fail once it is published, if it would. */
function problemWithHome(home) {
  if (/^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/i.test(home))
    return 'This address works only on this computer. Change it before you publish.';
  return /^(https?:\/\/|[./])/i.test(home)
    ? ''
    : 'Start it with https://, or with / for a folder on the same site.';
}

export function showSnippet(kind, design) {
  const { write, advice, hosted } = KINDS[kind];
  const code = write(design);
  if (code === byId('snippet').textContent) return;
  byId('snippet').replaceChildren(coloured(code));
  byId('advice').textContent = advice;
  byId('home-field').hidden = !hosted;
  say(byId('home-problem'), problemWithHome(design.home));
  say(byId('copied'), '');
}

export async function copySnippet() {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    say(byId('copied'), 'Copied.');
  } catch {
    // A page on plain http has no clipboard.
    getSelection().selectAllChildren(byId('snippet'));
    say(byId('copied'), 'Selected. Now copy it with your keyboard or menu.');
  }
}
