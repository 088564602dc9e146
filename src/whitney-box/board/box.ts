import { html, noChange, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { control } from '../../core/ui/controls.js';
import type { Extras } from '../extras.js';
import type { Crank } from '../input/crank.js';
import { phaseOf } from '../rules/mechanism.js';
import { bearingOf, isWon, START_TURNS } from '../rules/rules.js';
import type { BoxWords, Key } from '../locales/en.js';
import type { BoxView } from './view.js';
import { sliderText, spokenGoal, wayOf } from './wording.js';
import { renderHandle, renderSpheres } from './drawings.js';

/** Less than the width of the narrowest answer, so that taps alone can reach any. */
const NUDGE_TURNS = 1 / 16;

const STEPS: readonly (readonly [label: Key, by: number, icon: string])[] = [
  ['turnBack', -1, 'M12 7l-5 5 5 5M17 7l-5 5 5 5'],
  ['nudgeBack', -NUDGE_TURNS, 'M14 7l-5 5 5 5'],
  ['nudgeForward', NUDGE_TURNS, 'M10 7l5 5-5 5'],
  ['turnForward', 1, 'M7 7l5 5-5 5M12 7l5 5-5 5'],
];

/** After a hint it points the way. Before the first turn it shows the motion, in a puzzle both ways. */
function renderArrow({ position }: BoxView, stirred: boolean): unknown {
  const { turns, puzzle, hinted } = position;
  const bearing = bearingOf(position);
  const pointing = hinted && bearing && !bearing.there;
  if (!pointing && (stirred || turns !== (puzzle?.start ?? START_TURNS))) return nothing;
  const way = pointing ? wayOf(bearing) : puzzle ? 'either' : 'clockwise';
  return keyed(
    way,
    html`<svg class="arrow ${way}" viewBox="-100 -100 200 200" aria-hidden="true">
      <path
        d="M16.3-92.6A94 94 0 0 1 88.3-32.1M80-37.6l8.5 5.5 3.5-9.5${way === 'either' ? 'M24.5-98l-8.5 5.3 6.2 7.8' : ''}"
      />
    </svg>`,
  );
}

export interface BoxParts {
  readonly words: BoxWords;
  readonly crank: Crank;
  readonly extras: Extras | undefined;
  /** The crank has moved in this round. */
  readonly stirred: boolean;
  /** The flat drawings are left as they are, since the scene is moving in their place. */
  readonly idle: boolean;
  /** A button turns the crank by so much. */
  step(by: number): void;
}

/**
 * The box as DOM. The pins come last, as the focus goes to the first piece that takes it. The goal names the group
 * round the crank, which is said on the way in; the crank's own value or description would be said at each change.
 */
export function renderBox(
  view: BoxView,
  { words, crank, step, extras, stirred, idle }: BoxParts,
): TemplateResult {
  const now = performance.now();
  const { position, afterglow } = view;
  const { spheres, turns, puzzle, playing } = position;
  const shown = turns - (afterglow?.lagAt(now) ?? 0);
  const mood = isWon(position) ? 'won' : !playing && bearingOf(position)?.there ? 'holding' : '';
  const steps = STEPS.map(([label, by, icon]) =>
    puzzle || Number.isInteger(by)
      ? html`<div class=${label}>
          ${control({ label: words(label), icon, compact: true, run: () => step(by) })}
        </div>`
      : nothing,
  );
  return html`<div class="table">
    <div class="bay">
      <div class="dial ${mood}" role="img" aria-label=${words('dial', { spheres })}>
        ${idle ? noChange : renderSpheres(view, shown, now, extras?.renderLight(view, shown, now))}
        ${extras?.renderMarks(view, shown, now)}
      </div>
    </div>
    <div class="bay">
      <div
        class="winder ${puzzle ? 'fine' : ''}"
        role="group"
        aria-label=${puzzle ? spokenGoal(position, words) : nothing}
      >
        <div
          class="crank"
          part="crank"
          role="slider"
          tabindex="0"
          aria-label=${words('crank')}
          aria-valuemin="0"
          aria-valuemax=${spheres}
          aria-valuenow=${(phaseOf(spheres, turns) * spheres).toFixed(playing ? 0 : 2)}
          aria-valuetext=${sliderText(position, words)}
          @touchstart=${crank.onTouchStart}
          @pointerdown=${crank.onPointerDown}
          @pointermove=${crank.onPointerMove}
          @pointerup=${crank.onPointerEnd}
          @pointercancel=${crank.onPointerEnd}
          @lostpointercapture=${crank.onPointerEnd}
          @keyup=${crank.onKeyEnd}
          @blur=${crank.onKeyEnd}
        >
          ${idle ? noChange : renderHandle(shown)} ${renderArrow(view, stirred)}
        </div>
        ${steps}
      </div>
    </div>
    ${extras?.pins.render(view, shown, now)}
  </div>`;
}
