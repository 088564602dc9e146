/** The owner's own ending: a child of the element, which stays in the page and is shown through a slot. */
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { windowOf } from '../../element/page.js';

export function hasEnding(host: Element): boolean {
  return host.querySelector(':scope > [slot=ending]') !== null;
}

/** Links and fields take their usual colours from `color-scheme`, which must suit the dialog and not the page. */
function suitScheme(slot: Element | undefined): void {
  if (!slot) return;
  queueMicrotask(() => {
    const pen = slot.ownerDocument.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
    pen.fillStyle = windowOf(slot).getComputedStyle(slot).color;
    pen.fillRect(0, 0, 1, 1);
    const [, green = 0] = pen.getImageData(0, 0, 1, 1).data;
    (slot as HTMLElement).style.colorScheme = green > 127 ? 'dark' : 'light';
  });
}

export function endingSlot(): TemplateResult {
  return html`<slot name="ending" ${ref(suitScheme)}></slot>`;
}
