/** Prints a sheet in place of the page. It is laid in the page itself, as a phone may print no frame alone. */
import { render, type CSSResult } from 'lit';
import { windowOf } from '../../core/element/page.js';
import { printThenClear } from './dialog.js';
import { fit } from './fit.js';
import type { Sheet } from './sheet.js';
import { pageStyles, sheetStyles } from './styles.js';
import { renderSheet } from './view.js';

/** For pictures and fonts. It is short of the time for which a browser counts a click as the cause. */
const PATIENCE_MS = 3000;

/** Clears the sheet that a document holds. */
const clearers = new WeakMap<Document, () => void>();

/** A picture that is not in by the deadline gives way to its `alt`. */
async function settle(image: HTMLImageElement, deadline: Promise<unknown>): Promise<void> {
  const loading = new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  if (await Promise.race([loading, deadline])) return;
  image.removeAttribute('src');
  image.replaceWith(image.alt);
}

/** Resolves once `print()` has been called, or a later sheet has taken this one's place. */
export async function printSheet(host: HTMLElement, sheet: Sheet): Promise<void> {
  const document = host.ownerDocument;
  const window = windowOf(host);
  const construct = ({ cssText }: CSSResult): CSSStyleSheet => {
    const styles = new window.CSSStyleSheet();
    styles.replaceSync(cssText);
    return styles;
  };
  const holder = document.createElement('parlour-sheet');
  const root = holder.attachShadow({ mode: 'open' });
  const hiding = construct(pageStyles);
  const clear = (): void => {
    holder.remove();
    const index = document.adoptedStyleSheets.indexOf(hiding);
    if (index >= 0) document.adoptedStyleSheets.splice(index, 1);
  };
  clearers.get(document)?.();
  clearers.set(document, clear);

  try {
    root.adoptedStyleSheets = [construct(sheetStyles)];
    render(renderSheet(sheet), root, { creationScope: document });
    const paper = root.querySelector('article')!;
    const font = window.getComputedStyle(host).getPropertyValue('--game-font');
    paper.style.setProperty('--font', font || 'initial');
    document.documentElement.append(holder);

    // Only a layout asks for the fonts.
    paper.getBoundingClientRect();
    const deadline = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.all([
      document.fonts.status === 'loading' && Promise.race([document.fonts.ready, deadline]),
      ...[...root.querySelectorAll('img')].map((image) => settle(image, deadline)),
    ]);
    if (!holder.isConnected) return;

    fit(paper, sheet);
    document.adoptedStyleSheets.push(hiding);
    printThenClear(window, clear);
  } catch (error) {
    clear();
    throw error;
  }
}
