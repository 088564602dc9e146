/** The demo's pages, each in a frame that fills a plain page, so that their coordinates are those of real input. */
import { openPage, TAGS, until } from './page.js';

const FILL =
  '<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>' +
  '<script>messages = []; addEventListener("message", ({ data }) => messages.push(data))</script>';

/** Opens a page that holds this markup, and waits for the game in its frame. `posted` gives what the frame has sent. */
export async function openFramed(markup, options) {
  const host = await openPage(FILL + markup, { script: '', ...options });
  const frame = host.document.querySelector('iframe');
  const posted = (type) => structuredClone([...host.window.messages]).filter((data) => data.type === type);
  const document = frame.contentDocument;
  if (!document) return { frame, posted };

  const window = frame.contentWindow;
  window.addEventListener('error', ({ message }) => host.seen.errors.push(message));
  window.addEventListener('unhandledrejection', ({ reason }) => host.seen.errors.push(String(reason)));
  // A packed address is read, and its game's script fetched, after the page has loaded.
  if (window.unpack) await until(() => document.querySelector('#stage > :not(noscript)'));
  const game = document.querySelector(TAGS.join());
  await game?.ready;
  return { frame, posted, window, document, game };
}

export function openEmbed(parameters, { sandbox, ...options } = {}) {
  const src = `/demo/embed.html${parameters}`.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return openFramed(`<iframe src="${src}" ${sandbox ? `sandbox="${sandbox}"` : ''}></iframe>`, options);
}

/** What axe finds in a whole page. */
export async function pageViolations({ window, document }) {
  if (!window.axe) {
    const policy = window.trustedTypes.createPolicy('axe', { createScriptURL: (url) => url });
    const script = document.createElement('script');
    script.src = policy.createScriptURL('/node_modules/axe-core/axe.min.js');
    document.head.append(script);
    await until(() => window.axe);
  }
  const { violations } = await window.axe.run({
    preload: false,
    rules: { 'target-size': { enabled: true } },
  });
  return [...violations].flatMap(({ id, nodes }) => [...nodes].map(({ html }) => `${id}: ${html}`));
}

export async function sample(name) {
  return new Uint8Array(await (await fetch(`/test/samples/${name}`)).arrayBuffer());
}
