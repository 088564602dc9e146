/** Getting things out of the page: downloads, and the clipboard. */
import type { Scripts } from '../forms/page.js';

declare global {
  interface Window {
    /** By the game's tag. */
    parlourGamesScripts?: Partial<Record<string, Scripts>>;
  }
}

const MAX_NAME_LENGTH = 60;
/** Safari reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/** They come as a script, since a page that is opened from a disk can fetch nothing. */
export async function loadScripts(tag: string): Promise<Scripts> {
  if (!window.parlourGamesScripts?.[tag]) {
    const script = Object.assign(document.createElement('script'), { src: `assets/scripts/${tag}.js` });
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
    script.remove();
  }
  const scripts = window.parlourGamesScripts?.[tag];
  if (!scripts) throw new Error('The game could not be loaded. Check your connection, and try again.');
  return scripts;
}

/** Gives the file's name, which is the title's letters and digits. */
export function download(title: string, ending: string, content: BlobPart): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['game'];
  const name = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('') + ending;
  // With a type of its own, a phone would add that type's ending to ".ipuz".
  const href = URL.createObjectURL(
    new Blob([content], { type: ending === '.html' ? 'text/html' : 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  return name;
}

/** Copies an element's text, and says how that went. */
export async function copy(element: Element): Promise<string> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return 'Copied.';
  } catch {
    // A page on plain http has no clipboard.
    getSelection()!.selectAllChildren(element);
    return 'Selected. Now copy it with your keyboard or menu.';
  }
}
