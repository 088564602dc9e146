import type { ReactiveElement } from 'lit';
import type { FollowDialogs } from '../focus.js';

/** A dialog that opens takes the focus to its main button, and one that closes gives it back to what opened it. */
export function dialogFocus(host: ReactiveElement): FollowDialogs {
  let [shown, opener]: (Element | null)[] = [null, null];
  return (before, byPointer) => {
    // A selector that finds nothing would walk every cell of a large crossword at each key.
    const dialog = host.shadowRoot!.getElementById('dialog-title')?.parentElement ?? null;
    const was = shown;
    shown = dialog;
    if (!was) opener = byPointer ? null : dialog && before;
    if (!dialog)
      return { back: was && opener?.isConnected && !opener.closest('.board') ? opener : undefined };
    if (dialog === was && before?.isConnected) return { within: null };
    const main = dialog.querySelector<HTMLElement>('.primary') ?? dialog.querySelector('button')!;
    // The owner may have hidden that part, which leaves the close button.
    return { within: main.offsetParent ? main : dialog.lastElementChild! };
  };
}
