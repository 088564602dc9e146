/** All that only an owner's puzzle or a teacher's exercise shows. It loads where there is one. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Request } from '../../core/element/level-loader.js';
import type { Levels } from '../../core/engine/levels.js';
import { attempt } from '../../core/errors.js';
import { listOf } from '../../core/i18n/formats.js';
import type { Place } from '../../core/numbers.js';
import { cellsOf } from '../../puzzles/cells.js';
import { mentionedBy } from '../../puzzles/mentions.js';
import type { Entry, Puzzle } from '../../puzzles/puzzle.js';
import { nameOf } from '../board/labels.js';
import { clueLanguage } from '../board/puns.js';
import type { Types } from '../game.js';
import type { Pool } from '../levels/daily-list.js';
import type { OwnLevels } from '../levels/own-puzzle.js';
import { cellAt, inkAt, isSolved, type Position } from '../rules/position.js';
import type { Wiring } from '../wiring.js';
import { Pictures } from './pictures.js';
import { solutionCells } from './solution-word.js';
import { aidStyles } from './styles.js';
import { bankOf, usedIn, type Banked } from './word-bank.js';

/** What is worked out once for a puzzle and its settings. */
interface Exercise {
  readonly puzzle: Puzzle;
  readonly terms: string;
  readonly strip: readonly (readonly Place[])[];
  readonly solution: readonly Place[];
  readonly bank: readonly Banked[];
}

const PUNS: Pool = { title: '', letters: new Set('ABCDEFGHIJKLMNOPQRSTUVWXYZ') };

/** Stands for the luckiest day's grid: it has every letter of the word that the pool has at all. */
function luckiestGrid({ title, lang, letters }: Pool, word: string): Puzzle {
  const row = cellsOf(word, lang).flatMap((answer) => (letters.has(answer) ? { answer } : []));
  return { title, author: '', lang, width: row.length, height: 1, cells: [row], entries: [] };
}

export class Aids {
  readonly #wiring: Wiring;
  readonly #pictures: Pictures;
  #exercise?: Exercise;
  /** The entry with an explanation that was solved last. */
  #explained?: Entry;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    this.#pictures = new Pictures(wiring);
    wiring.sheets.add(aidStyles);
  }

  /** Changes whenever a clue may be drawn differently. */
  get revision(): number {
    return this.#pictures.failures;
  }

  /** The other entries that the cursor's clue speaks of. */
  get mentioned(): readonly Entry[] {
    const { puzzle, entry } = this.#wiring.position();
    return mentionedBy(puzzle, entry);
  }

  get exercise(): Exercise {
    const { puzzle } = this.#wiring.position();
    const { solutionWord, wordBank } = this.#wiring.game;
    const terms = [wordBank, solutionWord].join();
    if (this.#exercise?.puzzle !== puzzle || this.#exercise.terms !== terms) {
      // Built-in levels and dailies never end, so one that cannot spell the word plays without it.
      const strip = (solutionWord && attempt(() => solutionCells(puzzle, solutionWord))) || [];
      this.#exercise = { puzzle, terms, strip, solution: strip.flat(), bank: wordBank ? bankOf(puzzle) : [] };
    }
    return this.#exercise;
  }

  /**
   * The same levels, which fail as they open if one of the owner's, or else the first, cannot spell the solution word.
   * Where the words change daily, they fail only if no day could.
   */
  vetted(levels: OwnLevels, recipe: Request): Levels<Types> {
    const word = this.#wiring.game.solutionWord;
    if (!word) return levels;
    const { last, pool = recipe.daily && !last ? PUNS : undefined } = levels;
    const vet = (): void => {
      if (pool) return void solutionCells(luckiestGrid(pool, word), word);
      const first = last ? 1 : recipe.level;
      for (let level = first; level <= (last ?? first); level++)
        solutionCells(levels.deal(level).puzzle, word);
    };
    let vetting: Promise<void> | undefined;
    return {
      ...levels,
      prepare(...given) {
        const preparing = levels.prepare?.(...given);
        return vetting ? preparing : (vetting = Promise.resolve(preparing).then(vet));
      },
    };
  }

  /** These words have just been solved, and the cursor has probably left them. */
  noteSolved(solved: readonly Entry[], before: Entry): void {
    const explained = solved.filter(({ explanation }) => explanation);
    this.#explained = explained.includes(before) ? before : (explained[0] ?? this.#explained);
  }

  renderAlt(entry: Entry): unknown {
    return this.#pictures.renderAlt(entry);
  }

  renderPicture(entry: Entry, tabStop: boolean): unknown {
    return this.#pictures.render(entry, tabStop);
  }

  render(position: Position): unknown {
    const parts = [
      this.#renderStrip(position),
      this.#renderBank(position),
      this.#renderExplanation(position),
    ];
    return parts.some((part) => part !== nothing) ? html`<div class="aids">${parts}</div>` : nothing;
  }

  /** Where words are marked as they are typed it takes the right letters. Elsewhere it copies, and so gives nothing away. */
  #renderStrip(position: Position): unknown {
    const { words, moves } = this.#wiring;
    const { strip, solution } = this.exercise;
    if (strip.length === 0) return nothing;
    const letterAt = (place: Place): string =>
      moves.manner.autocheck && !cellAt(position, place).locked ? '' : inkAt(position, place);
    const letters = listOf(
      words,
      solution.map((place) => letterAt(place) || words('blank')),
    );
    const box = (place: Place): unknown =>
      html`<b data-index=${solution.indexOf(place) + 1}>${letterAt(place)}</b>`;
    return html`<div
      class="strip"
      part="solution-word"
      role="img"
      aria-label=${words('solutionSoFar', { letters })}
      dir=${position.puzzle.rightToLeft ? 'rtl' : 'ltr'}
    >
      ${strip.map((word) => html`<span>${word.map(box)}</span>`)}
    </div>`;
  }

  #renderBank(position: Position): unknown {
    const { words, language } = this.#wiring;
    const { bank } = this.exercise;
    if (bank.length === 0) return nothing;
    const used = usedIn(position, bank, language.typing);
    const item = (word: Banked): unknown => {
      const answer = html`<bdi lang=${position.puzzle.lang ?? clueLanguage(position.puzzle) ?? nothing}
        >${word.answer}</bdi
      >`;
      return html`<li>
        ${used.has(word) ? html`<s>${answer}</s><span class="unseen"> ${words('usedWord')}</span>` : answer}
      </li>`;
    };
    return html`<ul class="bank scroller" part="word-bank" aria-label=${words('wordBank')} tabindex="0">
      ${bank.map(item)}
    </ul>`;
  }

  #renderExplanation(position: Position): unknown {
    const { words } = this.#wiring;
    const { entries } = position.puzzle;
    const shows = (entry?: Entry): unknown =>
      entry?.explanation && entries.includes(entry) && isSolved(position, entry);
    const entry = [position.entry, this.#explained].find(shows);
    if (!entry) return nothing;
    // It keeps its place from then on, so that the board does not jump from clue to clue.
    this.#explained ??= entry;
    return keyed(
      entry,
      html`<div class="explanation scroller" part="explanation" role="note" tabindex="0">
        <b>${nameOf(entry, words)}</b> <span dir="auto">${entry.explanation}</span>
      </div>`,
    );
  }
}
