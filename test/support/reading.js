/** What a game shows and says, and whether its text has room. Each function runs in the page by itself. */

/** Every text and label, less the crossword's letters and what is marked as English. */
export function textsShown() {
  const root = window.game.shadowRoot;
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement ?? node;
    if (element.closest('[lang="en"], .cell b, textarea')) continue;
    if (node instanceof Text) texts.push(node.data);
    else
      for (const name of [
        'aria-label',
        'aria-valuetext',
        'aria-roledescription',
        'title',
        'alt',
        'placeholder',
      ])
        texts.push(node.getAttribute(name) ?? '');
  }
  return texts;
}

/** The texts that are cut short, broken within a word, outside their button or the game, or over another. */
export function crampedTexts() {
  const root = window.game.shadowRoot;
  for (const animation of root.getAnimations())
    if (animation.effect.target.matches('.dialog')) animation.finish();
  const layer = root.querySelector('[role="dialog"]') ?? root.querySelector('.layout');
  const SLACK = 1.5;
  const isOutside = (box, bounds) => box.left < bounds.left - SLACK || box.right > bounds.right + SLACK;
  const boxesOf = (node, from = 0, to = node.length) => {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen, .board');

  const faults = [];
  const placed = [...layer.querySelectorAll('.icon')]
    .filter(isSeen)
    .map((icon) => ({ element: icon, text: 'an icon', boxes: [icon.getBoundingClientRect()] }));
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.data.trim();
    let element = node.parentElement;
    while (getComputedStyle(element).display === 'contents') element = element.parentElement;
    if (!text || !isSeen(element)) continue;
    const boxes = boxesOf(node);
    placed.push({ element, text, boxes });
    for (let outer = element; layer.contains(outer); outer = outer.parentElement) {
      const { display, overflowX, overflowY } = getComputedStyle(outer);
      if (display === 'contents') continue;
      const bounds = outer.getBoundingClientRect();
      const holds = overflowX !== 'visible' || outer === layer || outer.matches('button');
      const isBelow = (box) => overflowY === 'hidden' && (box.top + box.bottom) / 2 > bounds.bottom;
      if (holds && boxes.some((box) => isOutside(box, bounds) || isBelow(box)))
        faults.push(`"${text}" is cut`);
    }
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu))
      if (new Set(boxesOf(node, index, index + word.length).map(({ top }) => top)).size > 1)
        faults.push(`"${word}" is broken`);
  }

  // A line's box is taller than its letters. What scrolls may pass under what does not.
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
  const scroller = ({ element }) => element.closest('.body, .scroller');
  placed.forEach((one, index) => {
    for (const other of placed.slice(index + 1))
      if (scroller(one) === scroller(other) && one.boxes.some((a) => other.boxes.some((b) => meet(a, b))))
        faults.push(`"${one.text}" overlaps "${other.text}"`);
  });
  return [...new Set(faults)];
}
