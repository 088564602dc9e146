import { html, nothing, type TemplateResult } from 'lit';
import { action, control, type Action, type Control } from './controls.js';
import type { Dialogs } from './dialogs.js';
import { icon, ICONS } from './icons.js';

/** What a game puts in the frame. */
export interface Layout {
  /** A line under the title. */
  readonly status: TemplateResult | string;
  /** The DOM board: the flat game, and in 3D the transparent layer over the scene. */
  readonly board: TemplateResult;
  readonly tools: readonly (Control | null)[];
  /** Anything more, which the game's own styles place. */
  readonly extras?: TemplateResult;
}

export interface Frame {
  readonly name: string;
  /** `null` while there is a message in place of a game. */
  readonly layout: Layout | null;
  /** The level's name, or empty while there is none. */
  readonly title: string;
  readonly message: TemplateResult | string;
  readonly failed: boolean;
  /** What may mend the failure. */
  readonly remedy: Action | null | undefined;
  readonly flat: boolean;
  readonly byPointer: boolean;
  readonly menuLabel: string;
  readonly switches: readonly (Control | null)[];
  readonly dialogs: Dialogs;
  readonly announcements: TemplateResult;
  onKey(event: KeyboardEvent): void;
  onClick(event: MouseEvent): void;
}

function controls(list: readonly (Control | null)[]): unknown[] {
  return list.map((each) => (each ? control(each) : nothing));
}

/** All that surrounds a board, the same in every game. */
export function renderFrame(frame: Frame): TemplateResult {
  const { layout, dialogs } = frame;
  const { current, leftover } = dialogs;
  const framed = html`<div
    class="frame ${frame.flat ? 'flat' : 'solid'} ${frame.byPointer ? 'by-pointer' : ''}"
    role="group"
    aria-label=${frame.name}
    @keydown=${frame.onKey}
    @keypress=${frame.onKey}
    @keyup=${frame.onKey}
    @click=${frame.onClick}
  >
    <div class="layout" ?inert=${dialogs.blocking}>
      ${
        layout || frame.title
          ? html`<div class="heading">
              <button
                type="button"
                class="level"
                part="level"
                aria-haspopup="dialog"
                aria-label=${frame.menuLabel}
                @click=${() => dialogs.open((views) => views.menu())}
              >
                <span>${frame.title}</span>${icon(ICONS.down)}
              </button>
              <div class="status">${layout?.status}</div>
            </div>`
          : nothing
      }
      ${
        layout
          ? html`<div class="switches">${controls(frame.switches)}</div>`
          : html`<div class="message" part="message" role=${frame.failed ? 'alert' : 'status'}>
              ${frame.message}${frame.remedy && action(frame.remedy)}
            </div>`
      }
      <div class="board" part="board" ?inert=${current !== null}>
        <div class="screen" aria-hidden="true"></div>
        <div class="swatches"></div>
        ${layout?.board}
      </div>
      ${leftover ? html`<div class="leftover">${action(leftover)}</div>` : nothing}
      ${
        layout
          ? html`${layout.extras}
              <div class="tools">${controls(layout.tools)}</div>`
          : nothing
      }
    </div>
    ${dialogs.render()} ${frame.announcements}
  </div>`;
  // A space between these two would take a line of its own in a page that sets `white-space: pre`.
  // prettier-ignore
  return html`<div class="sizer"></div>${framed}`;
}
