import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Engine } from '../../core/engine/engine.js';
import type { GameTypes } from '../../core/engine/game.js';
import { upTo } from '../../core/numbers.js';
import type { CrosswordWords } from '../locales/en.js';
import { GATE, PLACES, type Landmark } from './places.js';
import { COLUMNS, legTo } from './route.js';

/** Stands at the level being played. */
const WALKER = svg`<path class="walker" d="M46 41V30c0-10 14-10 14 0v11l-3-2-4 3-4-3zM50 28v3h2v-3zm4 0v3h2v-3z" />`;

const PINE = svg`<path class="tree" d="M55 34l5-7h-3l5-10 5 10h-3l5 7h-6v3h-2v-3" />`;

function renderLandmark([wall, trim, walls, trimmings, lights]: Landmark, more?: unknown): TemplateResult {
  return html`<svg
    viewBox="0 0 60 48"
    preserveAspectRatio="xMidYMax"
    fill=${wall}
    stroke=${wall}
    aria-hidden="true"
  >
    <circle class="halo" cx="30" cy="25" r="24" />
    <ellipse cx="30" cy="42" rx="26" ry="6" />
    <path d=${walls} />
    <path d=${trimmings} fill=${trim} stroke=${trim} />
    <path class="lights" d=${lights} />
    ${more}
  </svg>`;
}

/** The way through so many stops, trodden as far as `walked`. The styles show the one that suits the element. */
function renderTrail(columns: number, stops: number, walked: number): TemplateResult {
  const rows = Math.ceil(stops / columns);
  const way = (count: number): string =>
    `M-30 30${upTo(count)
      .map((index) => legTo(index, columns))
      .join('')}`;
  return html`<svg
    class="trail by-${columns}"
    viewBox="0 0 ${100 * columns} ${100 * rows}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${way(stops)} />
    <path d=${way(walked)} />
  </svg>`;
}

/** The graveyards as far as the game goes, and the gate if it goes beyond them. */
export function renderMap(
  { results, lastLevel, round }: Engine<GameTypes>,
  words: CrosswordWords,
  pick: (level: number, caption: string) => TemplateResult,
): TemplateResult {
  const stops = Math.min(lastLevel, PLACES.length + 1);
  const walked = Math.min(stops, Math.max(...results.keys()));
  const places = PLACES.slice(0, stops).map(([title, ...landmark], index) => {
    const level = index + 1;
    const standing = results.get(level) ? 'rested' : results.has(level) ? '' : 'unreached';
    return html`<div class="place ${standing}">
      ${renderLandmark(landmark, level === round!.level ? WALKER : PINE)}${pick(level, `place-${level}`)}
      <b id="place-${level}" aria-hidden="true"
        >${words.wording.edition.language?.graveyards[index] ?? title}</b
      >
    </div>`;
  });
  const gate = html`<div class="place gate ${walked < stops ? 'unreached' : 'rested'}">
    ${renderLandmark(GATE)}<b>${words('beyond')}</b>
  </div>`;
  return html`<div class="map">
    ${COLUMNS.map((columns) => renderTrail(columns, stops, walked))}${places}${stops > PLACES.length ? gate : nothing}
  </div>`;
}
