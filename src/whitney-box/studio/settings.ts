import { html, nothing, type TemplateResult } from 'lit';
import { NO_BELONGINGS, SPEEDS, withChoice } from '../rules/belongings.js';
import { TUNINGS } from '../rules/tuning.js';
import { INSTRUMENTS, type Voicing } from '../rules/voicing.js';
import type { Wiring } from '../wiring.js';
import { choices, toggle } from './panels.js';
import { pinsDialog } from './pins.js';

/** A choice is heard on spheres this far out, as shares of their number. */
const SAMPLE = [0.25, 0.34, 0.42, 0.5, 0.625, 0.75];

/** The Studio's choices. `back` returns to them. */
export function settingsPanel(wiring: Wiring, back: () => void): TemplateResult {
  const { host, engine, driver, dialogs, words, extras } = wiring;
  const { voicing } = driver;
  const chooser =
    <Name extends keyof Voicing>(name: Name) =>
    (chosen: Voicing[Name]): void => {
      engine.keep((belongings) => withChoice(belongings, name, chosen, host));
      extras()?.sample(SAMPLE.map((share) => Math.round(share * engine.position.spheres)));
    };
  const row = <Name extends 'instrument' | 'tuning'>(
    name: Name,
    values: readonly Voicing[Name][],
  ): TemplateResult =>
    choices({
      name,
      label: words(name),
      values,
      chosen: voicing[name],
      textOf: words,
      choose: chooser(name),
    });
  const speeds = choices({
    name: 'speed',
    label: words('speed'),
    values: SPEEDS,
    chosen: engine.belongings.speed,
    textOf: (value) => words('speedFactor', { factor: value / NO_BELONGINGS.speed }),
    choose: (speed) => engine.keep((belongings) => ({ ...belongings, speed })),
  });
  return html`<div class="panel settings">
    ${row('instrument', INSTRUMENTS)}${row('tuning', TUNINGS)}
    <div class="row">
      ${toggle({ text: words('reverse'), on: voicing.reverse, set: chooser('reverse') })}
      <button
        type="button"
        class="chip onward"
        aria-haspopup="dialog"
        @click=${(): void => dialogs.open(() => pinsDialog(wiring, back))}
      >
        ${words('pins')}
      </button>
    </div>
    ${host.noHints ? nothing : speeds}
  </div>`;
}
