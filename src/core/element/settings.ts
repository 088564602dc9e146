import type { ReactiveElement } from 'lit';
import { attempt } from '../errors.js';
import { canonicalJson, quote } from '../json.js';
import type { Reader } from './readers.js';

/** A property that the owner sets, usually with an attribute of the same name in kebab case. */
export interface Setting {
  readonly read: Reader;
  readonly fallback: unknown;
  /** The owner's own puzzle: a change opens another game. */
  readonly isPuzzle?: boolean;
  /** What an object is compared by, where that is not its JSON. */
  readonly contentOf?: (input: object) => unknown;
  /** A boolean whose attribute follows the property. */
  readonly reflects?: boolean;
}

interface Held {
  readonly setting: Setting;
  readonly value: unknown;
  /** The input as it was when assigned, in a form that `===` compares by content. */
  readonly content: unknown;
}

const heldBy = new WeakMap<object, Map<string, Held>>();
const watchers = new WeakMap<object, () => void>();

/** `changed` is called as soon as any setting has a new value. */
export function watchSettings(host: object, changed: () => void): void {
  watchers.set(host, changed);
}

function held(host: object): Map<string, Held> {
  if (!heldBy.has(host)) heldBy.set(host, new Map());
  return heldBy.get(host)!;
}

/** An object compares by its JSON, if it has any. */
export function byJson(input: object): unknown {
  return attempt(() => canonicalJson(input)) ?? input;
}

function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Gives a setting its input. A game calls this for one that is no property, such as the text inside it. */
export function assign(host: ReactiveElement, name: string, setting: Setting, input: unknown): void {
  const content =
    typeof input === 'object' && input ? (setting.contentOf ?? byJson)(input) : (input ?? undefined);
  if (Object.is(content, held(host).get(name)?.content)) return;

  const { value, expected } = content === undefined ? {} : setting.read(input);
  held(host).set(name, { setting, value, content });
  const attribute = attributeOf(name);
  if (expected) {
    const used = value === undefined ? 'the default' : quote(value);
    console.warn(
      `<${host.localName}>: ${attribute} must be ${expected}, not ${quote(input)}. Using ${used}.`,
    );
  }
  if (setting.reflects) {
    const written = host.getAttribute(attribute);
    if (Boolean(value) !== (written !== null && setting.read(written).value)) {
      if (value) host.setAttribute(attribute, '');
      else host.removeAttribute(attribute);
    }
  }
  host.requestUpdate();
  watchers.get(host)?.();
}

/** Gives an element class its settings. Lit observes the attributes and rescues properties set before upgrade. */
export function defineSettings(
  element: Pick<typeof ReactiveElement, 'createProperty' | 'prototype'>,
  settings: Readonly<Record<string, Setting>>,
): void {
  for (const [name, setting] of Object.entries(settings)) {
    element.createProperty(name, { attribute: attributeOf(name), noAccessor: true });
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: ReactiveElement): unknown {
        return held(this).get(name)?.value ?? setting.fallback;
      },
      set(this: ReactiveElement, input: unknown): void {
        assign(this, name, setting, input);
      },
    });
  }
}

/** Whether the owner gave this setting a usable value. */
export function isSet(host: object, name: string): boolean {
  return held(host).get(name)?.value !== undefined;
}

/** Values that change, by `===`, exactly when the owner's own puzzle does. */
export function puzzleContents(host: object): unknown[] {
  return [...held(host).values()]
    .filter(({ setting, value }) => setting.isPuzzle && value !== undefined)
    .map(({ content }) => content);
}
