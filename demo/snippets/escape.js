/** Makes any text safe to stand in each language. */

const NAMED = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const entity = (character) => NAMED[character] ?? `&#${character.codePointAt(0)};`;

export const htmlText = (text) => text.replace(/[&<>]/g, entity);

/** Text with double quotes, such as JSON, stays readable between single ones. */
export const htmlAttribute = (text) =>
  text.includes('"') ? `'${text.replace(/[&<>'\r\n]/g, entity)}'` : `"${text.replace(/[&<>\r\n]/g, entity)}"`;

/** A bracket would start or end a shortcode. */
export const shortcodeText = (text) => text.replace(/[&<>[\]]/g, entity);

/** WordPress also strips backslashes from a value, and turns its no-break and zero-width spaces into plain ones. */
export const shortcodeAttribute = (text) => `"${text.replace(/[&<>"[\]\\\r\n\u00a0\u200b]/g, entity)}"`;

/** With no "<" in it, a literal cannot end the script block of a page or of a Vue file. */
export const jsLiteral = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

export function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
