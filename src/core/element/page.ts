/** One value for the whole page, shared even between two copies of this library. */
export function pageWide<T>(name: string, create: () => T): T {
  const page = globalThis as unknown as Record<symbol, T>;
  const key = Symbol.for(`parlour-games.${name}`);
  if (!(key in page)) page[key] = create();
  return page[key] as T;
}

/** Defines a tag. Doing so twice, or on a server, is harmless. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}

/** The window that shows an element, which is not this script's once the element has moved to another document. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}
