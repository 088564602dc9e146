import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export interface Control {
  readonly label: string;
  readonly icon: string;
  readonly part?: string;
  /** Classes, by which a game's styles place it. */
  readonly kind?: string;
  /** Its icon says enough, so its label is never shown. */
  readonly compact?: boolean;
  /** Given for a toggle. */
  readonly pressed?: boolean;
  /** It stays focusable, so that undoing the last move does not throw the keyboard out of the game. */
  readonly disabled?: boolean;
  run(): void;
}

/** A button with an icon. The style sheet shows its label too, where there is room. */
export function control({
  label,
  icon: path,
  part,
  kind,
  compact,
  pressed,
  disabled,
  run,
}: Control): TemplateResult {
  return html`<button
    type="button"
    class="control ${compact ? '' : 'labelled'} ${kind}"
    part=${part ?? nothing}
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${(): unknown => disabled || run()}
  >
    ${icon(path)}<span class="label">${label}</span>
  </button>`;
}

export interface Action {
  readonly label: string;
  readonly part?: string;
  readonly primary?: boolean;
  /** Its dialog stays open. */
  readonly stays?: boolean;
  run(): void;
}

/** A button with words. */
export function action({ label, part, primary, run }: Action): TemplateResult {
  return html`<button
    type="button"
    class="action ${primary ? 'primary' : ''}"
    part=${part ?? nothing}
    @click=${run}
  >
    ${label}
  </button>`;
}
