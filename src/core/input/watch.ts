import type { ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Watcher = (element: HTMLElement) => void;

class Watch extends Directive {
  #watched = false;

  render(watcher: Watcher): Watcher {
    return watcher;
  }

  override update({ element }: ElementPart, [watcher]: [Watcher]): void {
    if (!this.#watched) watcher(element as HTMLElement);
    this.#watched = true;
  }
}

/** Hands an element of a template to a function, once. lit's `ref` would add 900 bytes to the first download. */
export const watch = directive(Watch);
