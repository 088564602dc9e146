/** The game as designed, live. */
import { stylesOf } from '../snippets/parts.js';

export class Preview {
  #box;
  #game = null;
  #attributes = {};

  constructor(box) {
    this.#box = box;
  }

  /** Changes only what differs, so that trying a colour keeps the game in play. Resolves to its error, or `null`. */
  async show(design) {
    if (this.#game?.localName !== design.tag) {
      this.#game = document.createElement(design.tag);
      this.#attributes = {};
      this.#box.replaceChildren(this.#game);
    }
    const game = this.#game;
    // A preview always starts as a new visitor's game would, and takes no id that this page may be using.
    const attributes = { ...design.attributes, storage: 'none', id: undefined };
    for (const name of Object.keys({ ...this.#attributes, ...attributes })) {
      const value = attributes[name];
      if (value === this.#attributes[name]) continue;
      if (value === undefined) game.removeAttribute(name);
      else game.setAttribute(name, value === true ? '' : value);
    }
    this.#attributes = attributes;
    if ('puzzle' in game) game.puzzle = design.puzzle;
    game.style.cssText = '';
    for (const [name, value] of stylesOf(design)) game.style.setProperty(name, value);

    await game.ready;
    return this.#game.error ?? null;
  }
}
