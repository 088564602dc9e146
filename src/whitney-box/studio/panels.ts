import { html, type TemplateResult } from 'lit';

export interface Choices<Value> {
  readonly name: string;
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  textOf(value: Value): string;
  choose(value: Value): void;
}

/** A row of radio buttons. */
export function choices<Value>({
  name,
  label,
  values,
  chosen,
  textOf,
  choose,
}: Choices<Value>): TemplateResult {
  return html`<fieldset class=${name}>
    <legend>${label}</legend>
    ${values.map(
      (value) =>
        html`<label class="chip">
          <input
            type="radio"
            name=${name}
            .checked=${value === chosen}
            @change=${(): void => choose(value)}
          />
          ${textOf(value)}
        </label>`,
    )}
  </fieldset>`;
}

export interface Toggle {
  readonly text: string;
  readonly on: boolean;
  set(on: boolean): void;
}

/** A checkbox. */
export function toggle({ text, on, set }: Toggle): TemplateResult {
  return html`<label class="chip tick">
    <input type="checkbox" .checked=${on} @change=${(): void => set(!on)} />
    ${text}
  </label>`;
}
