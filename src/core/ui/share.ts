import { html } from 'lit';
import type { Words } from '../strings.js';
import type { Dialogs } from './dialogs.js';
import type { Toast } from './toast.js';

export interface Sharing {
  readonly words: Words;
  readonly toast: Toast;
  readonly dialogs: Dialogs;
}

/** Offers a text through the share sheet, or else the clipboard, or else shows it to be copied by hand. */
export async function share(
  text: string,
  url: string | null,
  { words, toast, dialogs }: Sharing,
): Promise<void> {
  try {
    if (navigator.share) return await navigator.share(url ? { text, url } : { text });
  } catch (thrown) {
    // A frame may be refused the sheet. Closing it is the player's own choice.
    if ((thrown as Error).name === 'AbortError') return;
  }
  const whole = url ? `${text}\n${url}` : text;
  try {
    await navigator.clipboard.writeText(whole);
    toast.show(words('copied'));
  } catch {
    const title = words('copyThis');
    const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    const body = html`<textarea
      class="primary"
      readonly
      rows="5"
      aria-label=${title}
      .value=${whole}
      @focus=${selectAll}
    ></textarea>`;
    dialogs.open(() => ({ title, body, actions: [] }));
  }
}
