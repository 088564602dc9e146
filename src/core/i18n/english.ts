/** English within a text of any language, which a screen reader must be told of to speak it. */
import { html } from 'lit';

/** A noncharacter, which is for a program's own use, and so in no owner's text. */
const MARK = '\ufdd0';

export function asEnglish(text: string): string {
  return MARK + text + MARK;
}

export function renderSpoken(text: string): unknown[] {
  return text.split(MARK).map((part, index) => (index % 2 ? html`<span lang="en">${part}</span>` : part));
}
