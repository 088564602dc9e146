import type { ReactiveController, ReactiveElement } from 'lit';
import { bytesOf, isBlob } from '../../puzzles/binary.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Engine } from '../../core/engine/engine.js';
import type { Levels } from '../../core/engine/levels.js';
import type { Request } from '../../core/element/level-loader.js';
import { anything, text } from '../../core/element/readers.js';
import { assign, byJson, type Setting } from '../../core/element/settings.js';
import type { AnswerLanguage } from './answer-language.js';
import type { BuiltInSource } from './built-in-source.js';
import { contentOf } from './content.js';
import type { Aids } from '../aids/aids.js';
import type { Late } from '../late.js';
import type { Types } from '../game.js';
import { expectSeries, guessReader, send } from '../levels/head-start.js';
import type { Position } from '../rules/position.js';

const PUZZLE: Setting = {
  read: anything,
  fallback: null,
  isPuzzle: true,
  contentOf: (input) => (isBlob(input) ? input : (bytesOf(input)?.join() ?? byJson(input))),
};

export const SOURCE_SETTINGS: Readonly<Record<string, Setting>> = {
  puzzle: PUZZLE,
  src: { ...PUZZLE, read: text },
  series: { ...PUZZLE, read: text },
  solutionWord: { ...PUZZLE, read: text },
};

type Host = ReactiveElement & {
  readonly puzzle: unknown;
  readonly src: string | null;
  readonly series: string | null;
  readonly answerLang: string | null;
  readonly solutionWord: string | null;
  readonly handIn: boolean;
  readonly strictAccents: boolean;
  readonly wordBank: boolean;
  readonly storage: string;
};

/** The owner's puzzle that each element shows. */
const identities = new WeakMap<Element, string>();

/** Where the crosswords come from: `series`, else `puzzle`, else `src`, else the element's content, else the graveyards. */
export class PuzzleSource implements ReactiveController {
  readonly #host: Host;
  readonly #engine: Engine<Types>;
  readonly #language: AnswerLanguage;
  readonly #aids: Late<Aids>;
  readonly #builtIn: BuiltInSource;
  #observer: MutationObserver | undefined;
  /** The content that is being played, or `null` while a setting wins over it. */
  #content: string | null = null;
  #edits = 0;
  /** The levels last opened, and the settings that they were read under. */
  #levels?: Levels<Types>;
  #terms = '';
  #contest = false;
  /** The game as it was when those settings changed, if no storage holds it. */
  #carried?: { readonly save: string; fits(): unknown };

  constructor(
    host: Host,
    engine: Engine<Types>,
    language: AnswerLanguage,
    aids: Late<Aids>,
    builtIn: BuiltInSource,
  ) {
    this.#host = host;
    this.#engine = engine;
    this.#language = language;
    this.#aids = aids;
    this.#builtIn = builtIn;
    host.addController(this);
  }

  open(recipe: Request, signal: AbortSignal): Levels<Types> | Promise<Levels<Types>> {
    const { puzzle, solutionWord, handIn } = this.#host;
    this.#terms = this.#termsNow;
    this.#contest = handIn;
    // A template writes `src=""` when it has no address.
    const src = puzzle === null && this.#host.src?.trim();
    const series = this.#host.series?.trim();
    const ended = (play: object): boolean | undefined =>
      (play as Position).handedIn ?? (this.#host.handIn ? false : undefined);
    identities.delete(this.#host);
    this.#content = puzzle === null && !src && !series ? this.#watchContent() : null;
    const own = this.#content !== '';
    this.#builtIn.close();
    const opening = own ? this.#openOwn(src, series, recipe, signal) : this.#builtIn.open(recipe);
    if (!(opening instanceof Promise) && !solutionWord) return (this.#levels = { ...opening, ended });

    const aids = solutionWord && this.#aids.load();
    return Promise.resolve(opening).then(async (levels) => {
      await aids;
      if (!signal.aborted) this.#levels = levels;
      if (!signal.aborted && own) identities.set(this.#host, levels.identity!);
      return { ...(this.#aids.loaded?.vetted(levels, recipe) ?? levels), ended };
    });
  }

  /** Sends for what the first level may have started without: the alphabets and the aids, or else the bank of puns. */
  fetchRest(): Promise<unknown> | undefined {
    return this.#content === ''
      ? this.#builtIn.fetchBank()
      : Promise.all([this.#language.load(), this.#aids.load()]);
  }

  /** A save may bring an owner's puzzle to an element that plays the graveyards. */
  fetchFor({ lang, cells, entries }: Puzzle): void {
    if (this.#content !== '') return;
    if (lang || cells.flat().some((square) => /[^A-Z]/.test(square?.answer ?? '')))
      void this.#language.load();
    if (entries.some(({ picture, explanation, clue }) => picture || explanation || /\d/.test(clue)))
      void this.#aids.load();
  }

  /** Only a contest's file depends on `hand-in`, and no other game is interrupted for it. */
  hostUpdated(): void {
    const { error, round } = this.#engine;
    if (this.#contest !== this.#host.handIn && (error || round?.position.puzzle.contest)) this.#reopen();
  }

  /** Notes a game that is about to be opened again under other settings. */
  leaving(): void {
    if (this.#host.storage !== 'none' || this.#terms === this.#termsNow) return;
    const [round, before] = [this.#engine.require(), this.#levels?.identity];
    const fits = (): unknown =>
      round.begun && (this.#levels!.identity === before || this.#levels!.file?.extract(round.level, round));
    this.#carried = { save: this.#engine.save(), fits };
  }

  /** Takes that game up again. */
  carryOn(): void {
    const carried = this.#carried;
    this.#carried = undefined;
    if (carried?.fits()) this.#engine.restore(carried.save);
  }

  get #termsNow(): string {
    return [this.#host.answerLang, this.#host.solutionWord].join();
  }

  async #openOwn(
    src: string | false | undefined,
    series: string | undefined,
    recipe: Request,
    signal: AbortSignal,
  ): Promise<Levels<Types>> {
    const host = this.#host;
    const { baseURI: base, answerLang: lang, handIn: contest } = host;
    const inline = host.puzzle ?? this.#content;
    const crosswords = (): Element[] => [
      ...(host.getRootNode() as ParentNode).querySelectorAll(host.localName),
    ];
    const others = (): string[] => crosswords().flatMap((other) => identities.get(other) ?? []);
    const address = series || src;
    const sent = address ? send(address, base, signal, series ? 'index' : 'puzzle') : undefined;
    const asksMore = lang || host.strictAccents || host.wordBank;
    if (series) expectSeries();
    if ((!guessReader(src || '', inline) && !series) || asksMore) void this.fetchRest();
    const { openSource } = await import('../levels/own-source.js');
    const isSole = (): boolean => this.#content !== null && crosswords().length === 1;
    const levels = await openSource(
      { src, series, inline, sent, signal, others, isSole },
      { ...recipe, lang, contest, base },
    );
    if (!levels.plain || asksMore) await this.fetchRest();
    return levels;
  }

  #reopen(): void {
    assign(this.#host, 'content', PUZZLE, ++this.#edits);
  }

  #watchContent(): string {
    const host = this.#host;
    this.#observer ??= new MutationObserver(() => {
      if (this.#content !== null && this.#content !== this.#watchContent()) this.#reopen();
    });
    for (const node of [host, ...[...host.querySelectorAll('template')].map(({ content }) => content)])
      this.#observer.observe(node, { childList: true, characterData: true, subtree: true });
    return contentOf(host);
  }
}
