/** An element with these attributes, less any that is undefined. A child that is a string stays text. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export const byId = (id) => document.getElementById(id);

/** A live region speaks at each write, even of the same text. */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
