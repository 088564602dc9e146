import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { windowOf } from '../../core/element/page.js';
import { panelStyles } from './panels.styles.js';

/** The panels' styles load with them. A sheet is dropped when its element moves to another document, and made again. */
export function adoptPanelStyles(host: ReactiveElement): void {
  let sheet: CSSStyleSheet;
  host.addController({
    hostUpdate() {
      const sheets = host.shadowRoot!.adoptedStyleSheets as CSSStyleSheet[] | undefined;
      if (!host.isConnected || !sheets || sheets.includes(sheet)) return;
      sheet = new (windowOf(host).CSSStyleSheet)();
      sheet.replaceSync(panelStyles.cssText);
      host.shadowRoot!.adoptedStyleSheets = [...sheets, sheet];
    },
  });
}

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
        html`<label>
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
