/** A combination that belongs to the browser or the system. Windows reports AltGr as Ctrl and Alt together. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/**
 * Gives a listener for `keydown`, `keypress` and `keyup`. `handle` acts on a key going down and says whether it was
 * ours; if so, neither the browser nor the page's bubbling listeners hear any more of that key.
 */
export function keyListener(handle: (event: KeyboardEvent) => boolean): (event: KeyboardEvent) => void {
  const taken = new Set<string>();
  return (event) => {
    if (event.type === 'keydown') {
      if (handle(event)) taken.add(event.code);
      else taken.delete(event.code);
    }
    if (event.type === 'keyup' ? taken.delete(event.code) : taken.has(event.code)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (
      (event.target as Element).localName === 'button' &&
      (event.key === ' ' || event.key === 'Enter')
    ) {
      // The browser makes these keys a click. One that is still held from a move must not press a new dialog's button.
      if (event.repeat) event.preventDefault();
      event.stopPropagation();
    }
  };
}
