/**
 * Opens the browser's dialog, and calls `clear` once the browser will not draw the page for it again.
 *
 * On a desktop `afterprint` says so. A phone returns from `print()` at once, may fire `afterprint` before its dialog
 * opens, and draws the page again for each change of printer or paper; Safari may first ask for leave, and fire nothing.
 * There the sign is the next press on the page, which also comes before the printing that Ctrl+P starts.
 */
export function printThenClear(window: Window, clear: () => void): void {
  const listening = new AbortController();
  const on = (type: string, listener: (event: Event) => void): void =>
    window.addEventListener(type, listener, { capture: true, signal: listening.signal });
  const finish = (event?: Event): void => {
    if ((event as KeyboardEvent | undefined)?.repeat) return;
    listening.abort();
    clear();
  };
  let last = '';
  // While the page is only as long as the sheet, the browser scrolls it back.
  let scroll: ScrollToOptions = {};
  on('beforeprint', ({ type }) => {
    last = type;
    scroll = { left: window.scrollX, top: window.scrollY, behavior: 'instant' };
  });
  on('afterprint', ({ type }) => {
    last = type;
    window.scrollTo(scroll);
  });
  on('pointerdown', finish);
  on('keydown', finish);

  window.print();

  if (window.matchMedia('(pointer: coarse)').matches) return;
  // A sandbox that forbids dialogs ignores the call.
  const ignored = !last && window.origin === 'null' && window.parent !== window;
  if (last === 'afterprint' || ignored) finish();
  else on('afterprint', finish);
}
