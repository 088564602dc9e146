import { html, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/strings.js';
import type { Dialogs } from '../dialogs.js';

/** A text to be copied by hand. A `primary` one is what its dialog is for, and takes the focus. */
export function copyable(label: string, text: string, primary = false): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<textarea
    class=${primary ? 'primary' : ''}
    readonly
    rows=${primary ? 5 : 2}
    aria-label=${label}
    .value=${text}
    @focus=${selectAll}
  ></textarea>`;
}

/** Offers a text through the share sheet, or else the clipboard, or else shows it to be copied by hand. */
export async function share(text: string, url: string | null, words: Words, dialogs: Dialogs): Promise<void> {
  try {
    if (navigator.share) return await navigator.share(url ? { text, url } : { text });
  } catch (thrown) {
    // A frame may be refused the sheet. Closing it is the player's own choice.
    if ((thrown as Error).name === 'AbortError') return;
  }
  const whole = url ? `${text}\n${url}` : text;
  try {
    await navigator.clipboard.writeText(whole);
    dialogs.toast(words('copied'));
  } catch {
    const title = words('copyThis');
    dialogs.open(() => ({ title, body: copyable(title, whole, true), actions: [] }));
  }
}
