import type { ReactiveController, ReactiveElement } from 'lit';
import type { Language, Languages, LanguageTag } from '../../languages/language.js';
import type { CommonSettings } from '../element/common-settings.js';
import { windowOf } from '../element/page.js';
import { CORE_STRINGS, fill, type Text, type Values } from './strings.js';
import { canonicalTag } from './tags.js';

type Texts = Readonly<Partial<Record<string, Text>>>;

/** What the text of one element is made from. It is another object whenever any of that changes. */
export interface Edition<Translation = Language> {
  /** The page's language, if it names one. */
  readonly tag?: string;
  /** Our translation, unless the text is English. */
  readonly language?: Translation;
  readonly strings?: CommonSettings['strings'];
}

/** Finds each text: the owner's, or else ours in the language of the nearest `lang`, or else the English. */
export class Wording<Translation extends Language = Language> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #tag: string;
  readonly #english: Texts;
  readonly #languages: Partial<Languages<Translation>>;
  #edition?: Edition<Translation>;
  #asked?: string | null = null;
  #checked?: Edition['strings'];
  #observer?: MutationObserver;
  /** Settles when the language that the page has asked for is in use, or has failed to load. */
  loading?: Promise<void>;

  constructor(
    host: ReactiveElement & CommonSettings,
    tag: string,
    english: Texts,
    languages: Languages<Translation>,
  ) {
    this.#host = host;
    this.#tag = tag;
    this.#english = english;
    this.#languages = languages;
    host.addController(this);
  }

  get edition(): Edition<Translation> {
    return this.#edition ?? {};
  }

  /** The language is known, so nothing will be shown in English by mistake. */
  get settled(): boolean {
    return this.#edition !== undefined;
  }

  /** The language of the text, for `Intl`. An owner's strings are taken to be in the page's. */
  get locale(): string {
    const { tag, language } = this.edition;
    return ((language || this.#host.strings) && tag) || 'en';
  }

  owners(key: string): Text | undefined {
    const { strings } = this.#host;
    return strings?.[`${this.#tag}.${key}`] ?? strings?.[key];
  }

  /** `reworded` is the game's text for its present look. */
  say(key: string, values?: Values, reworded?: string): string {
    const { own, common }: { own?: Texts; common?: Texts } = this.edition.language ?? {};
    const theirs = this.owners(key) ?? reworded ?? own?.[key] ?? common?.[key];
    return fill(
      theirs ?? this.#english[key] ?? (CORE_STRINGS as Texts)[key]!,
      values,
      theirs ? this.locale : 'en',
    );
  }

  /** Takes up the nearest `lang`. Until another language has come, the last one stays. */
  follow(): void {
    const host = this.#host;
    const named = this.#hosts.map((each) => each.closest('[lang]')).find(Boolean);
    const tag = canonicalTag(named?.getAttribute('lang'));
    if (tag === this.#asked || !host.isConnected) return;
    this.#asked = tag;
    const use = (language?: Translation): void => {
      if (tag !== this.#asked) return;
      this.#edition = { tag, language };
      this.loading = undefined;
      host.requestUpdate();
    };
    this.loading = this.#languages[tag?.split('-')[0] as LanguageTag]?.().then(use, () => use());
    if (!this.loading) use();
  }

  hostConnected(): void {
    this.#observer = new (windowOf(this.#host).MutationObserver)(() => this.follow());
    for (const each of this.#hosts)
      this.#observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    this.follow();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdate(): void {
    const { strings } = this.#host;
    if (!this.#edition || strings === this.#edition.strings) return;
    this.#edition = { ...this.#edition, strings };
    if (strings && strings !== this.#checked)
      import('./check-keys.js').then(
        ({ checkKeys }) => checkKeys(this.#tag, strings),
        () => {},
      );
    this.#checked = strings;
  }

  /** The element, and each one whose shadow root it is in. */
  get #hosts(): Element[] {
    const hosts = [];
    for (let each: Element = this.#host; each; each = (each.getRootNode() as ShadowRoot).host)
      hosts.push(each);
    return hosts;
  }
}
