/** No first classic move needs this. It loads with the dialogs, or before a game that does. */
import type { TemplateResult } from 'lit';
import { readDays } from '../../core/dailies/saved-days.js';
import { readSave, unlessDamaged } from '../../core/engine/save.js';
import type { DialogContext } from '../../core/ui/dialogs.js';
import type { TilesView } from '../board/view.js';
import { theBlack } from '../game.js';
import type { VariantChoice } from '../input/variant-choice.js';
import { variantLevels } from '../levels/variants.js';
import { lessonOf, type TileWords } from '../locales/en.js';
import { learnLateStrings } from '../locales/late.js';
import type { Board } from '../rules/board.js';
import type { Tile, Variant } from '../rules/grid.js';
import { renderChooser } from './chooser.js';
import { renderJoins } from './joins.js';
import { labelOf, renderMarks } from './marks.js';
import { addOthers, clearOthers, readOthers, writeOthers } from './progress.js';
import { variantStyles } from './styles.js';

/** Takes one element from variant to variant, each with its own progress, and draws what they add to its board. */
export class Variants {
  readonly #context: DialogContext;
  readonly #choice: VariantChoice;
  readonly #words: TileWords;
  readonly levels: typeof variantLevels = variantLevels;
  readonly renderMarks: (board: Board, tile: Tile) => unknown = renderMarks;
  readonly renderJoins: (view: TilesView) => unknown = renderJoins;

  constructor(context: DialogContext, choice: VariantChoice) {
    this.#context = context;
    this.#choice = choice;
    this.#words = context.words as TileWords;
    learnLateStrings();
    context.sheets.add(variantStyles);
  }

  labelOf(board: Board, tile: Tile, label: string): string {
    return labelOf(board, tile, label, this.#words);
  }

  /** Start over clears one variant, and must say so to a player who has tried others. */
  reword(key: string): string | undefined {
    const { isOpen, chosen } = this.#choice;
    return isOpen && chosen && (key === 'startOverNote' || key === 'startOverDays')
      ? this.#words('startOverVariant', { variant: this.#words(chosen) })
      : undefined;
  }

  renderChooser(): TemplateResult | undefined {
    const { isOpen, variant } = this.#choice;
    return isOpen ? renderChooser(variant, this.#words, (other) => void this.#pick(other)) : undefined;
  }

  /** A save holds the progress in every variant, so that one on the owner's server loses none when the player moves on. */
  save(): string {
    const { engine, loader } = this.#context;
    const text = engine.save();
    const variants = this.#choice.isOpen ? writeOthers(loader, this.#choice.variant) : [];
    return variants.length > 0 ? JSON.stringify({ ...JSON.parse(text), variants }) : text;
  }

  restore(text: string): void {
    const { engine, loader } = this.#context;
    const choice = this.#choice;
    if (text === this.save()) return;
    const [round] = readSave(theBlack, text).rounds;
    const { variant } = round!.position.board.grid;
    const others = unlessDamaged(() => {
      const { days = [], variants = [] } = JSON.parse(text);
      // The engine would find a damaged day only once the variant had changed.
      readDays(theBlack, days);
      return readOthers(variants);
    });
    if (variant !== choice.variant && !choice.isOpen)
      throw new Error(`This save is of the variant "${variant}", not "${choice.variant}".`);
    const moves = variant !== choice.variant && round!.level <= engine.lastLevel;
    if (moves) this.#open(variant);
    engine.restore(text);
    if (!choice.isOpen || others.length === 0) return;
    choice.choose(variant);
    addOthers(loader, others);
  }

  /** Forgets the other variants, and the choice of this one. */
  clear(): void {
    const choice = this.#choice;
    if (!choice.isOpen) return;
    clearOthers(this.#context.loader, choice.variant);
    choice.choose();
    this.#context.loader.update();
  }

  #open(variant: Variant): void {
    const { loader } = this.#context;
    this.#choice.choose(variant);
    loader.load(loader.dailies?.date);
  }

  async #pick(variant: Variant): Promise<void> {
    const { engine, announcer, host, levelName } = this.#context;
    const words = this.#words;
    if (variant === this.#choice.variant) return;
    this.#open(variant);
    engine.report(['game-change']);
    // This takes the place of the level's name, which is said once the board is drawn.
    while (!(await host.updateComplete));
    const level = engine.round && levelName(engine.round.level);
    if (level)
      announcer.say(words('chosen', { variant: words(variant), level, lesson: words(lessonOf(variant)) }));
  }
}
