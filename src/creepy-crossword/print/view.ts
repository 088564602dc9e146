/** What a sheet says, in the order in which it is read. `fit` arranges it. */
import { html, nothing, type TemplateResult } from 'lit';
import { writtenAnswer } from '../../puzzles/breaks.js';
import { DIRECTIONS, directionsAt, placesIn, type Entry } from '../../puzzles/puzzle.js';
import { renderWording } from '../board/clues.js';
import { bylineOf, nameOf, promptOf } from '../board/labels.js';
import { renderBoxes, renderGrid } from './grid.js';
import type { Sheet } from './sheet.js';

const when = (condition: unknown, content: unknown): unknown => (condition ? content : nothing);

function renderClue(sheet: Sheet, entry: Entry, american: boolean): TemplateResult {
  const { puzzle, words, kind } = sheet;
  const { number, picture, explanation, enumeration } = entry;
  const prompt = promptOf(puzzle, entry, words);
  return html`<div class="clue ${american && !/\D/.test(enumeration) ? 'bare' : ''}">
    <b>${number}</b>
    <div>
      ${picture && html`<figure dir="auto"><img referrerpolicy="no-referrer" alt=${picture.alt} src=${picture.src} /></figure>`}
      ${when(prompt !== nameOf(entry, words), html`<i>${prompt}:</i>`)} ${renderWording(puzzle, entry)}
      ${when(kind === 'key' && explanation, html`<p dir="auto"><b>${writtenAnswer(puzzle, entry)}</b> <i>${explanation}</i></p>`)}
    </div>
  </div>`;
}

export function renderSheet(sheet: Sheet): TemplateResult {
  const { puzzle, title, words, bank, solution } = sheet;
  const { author, notes, copyright, entries } = puzzle;
  const key = sheet.kind === 'key';
  // Where every cell is crossed, it is the custom to give no lengths.
  const american = placesIn(puzzle.cells).every((place) => directionsAt(puzzle, place).length > 1);
  const lists = DIRECTIONS.map((direction) => {
    const clues = entries.filter((entry) => entry.direction === direction);
    return when(
      clues.length,
      html`<section>
        <h2>${words(direction)}</h2>
        ${clues.map((entry) => renderClue(sheet, entry, american))}
      </section>`,
    );
  });
  return html`<article lang=${words.wording.edition.tag ?? nothing} dir=${puzzle.rightToLeft ? 'rtl' : 'ltr'}>
    <header>
      ${when(sheet.worksheet && !key, html`<p class="pupil"><span>${words('nameLine')}</span><span>${words('dateLine')}</span></p>`)}
      <div class="masthead">
        <h1 dir="auto">${title}</h1>
        ${when(author, html`<p dir="auto">${bylineOf(author, words)}</p>`)}
        ${when(key, html`<h2>${words('answerKey')}</h2>`)}
      </div>
      ${when(notes, html`<p class="notes" dir="auto">${notes}</p>`)}
    </header>
    ${renderGrid(sheet)}
    <aside>
      ${when(
        solution.length,
        html`<div class="solution">
          <h2>${words('solutionWord')}</h2>
          <p>${renderBoxes(sheet)}</p>
        </div>`,
      )}
      ${when(
        bank.length && !key,
        html`<div class="bank">
          <h2>${words('wordBank')}</h2>
          <p>${bank.map((word) => html`<bdi>${word}</bdi>`)}</p>
        </div>`,
      )}
    </aside>
    <main>${lists}</main>
    ${when(copyright, html`<footer dir="auto">${copyright}</footer>`)}
  </article>`;
}
