import { css, svg } from 'lit';
import { TAU, upTo } from '../../core/numbers.js';
import type { Theatre } from '../../core/ui/ending.js';
import { perform } from '../../core/ui/finale.js';
import { hueOf, OUTER_ORBIT, pointOf, seatOf } from '../board/seats.js';
import { SWELL } from '../board/view.js';
import type { Types } from '../game.js';
import { voicingOf } from '../rules/belongings.js';
import { phaseOf } from '../rules/mechanism.js';
import { goalOf } from '../rules/rules.js';
import type { Voicing } from '../rules/voicing.js';
import type { BoxScene } from '../scene/scene.js';
import type * as Voices from '../sounds/index.js';
import { beadOf, petalOf, ROSETTE } from './rosette.js';

const PETAL = OUTER_ORBIT / 2;

/** The flat spheres give way to the finale's own, and a puzzle's numbers wait for theirs to come home. */
const styles = css`
  .finale:has(.bead) ~ .table .sphere {
    visibility: hidden;
  }
  .finale ~ .table .overlay {
    opacity: 0;
  }
  .dial .overlay {
    transition: opacity 280ms;
  }
  .petal {
    fill-opacity: 0.035;
    stroke-width: 0.005;
  }
  .bead {
    stroke: #0007;
    stroke-width: 0.004;
  }
`;

/** The spheres draw a rosette in their own colours, stand round it as a wreath, and go back to their figure. */
export function finale(theatre: Theatre<Types, typeof Voices, BoxScene>): void {
  const { host, engine } = theatre;
  const scene = theatre.scene();
  const voicing = voicingOf(engine.belongings, host as typeof host & Voicing);
  perform(theatre, ({ cadence }) => cadence(voicing), {
    seconds: ROSETTE.seconds,
    styles,
    within: '.board',
    pose(time, layer) {
      if (time < ROSETTE.from) return null;
      // The crank still turns, so the seats are found afresh.
      const { position } = engine;
      const { spheres, turns } = position;
      const dial = layer.spotOf(host.renderRoot.querySelector('.dial')!);
      const all = upTo(spheres).map((index) => index + 1);
      if (scene) scene.restage = (sphere, seated) => beadOf(sphere, spheres, time, seated);

      const petals = all.map((sphere) => {
        const { heading, grown } = petalOf(sphere, spheres, time);
        const [x, y] = [PETAL * Math.sin(Math.PI * grown), PETAL * (Math.cos(Math.PI * grown) - 1)];
        const colour = `hsl(${hueOf(sphere, spheres)} 90% 60%)`;
        const arc = `A${PETAL} ${PETAL} 0 0 0`;
        return svg`<path class="petal" d="M${-x} ${y}${arc} 0 0${arc} ${x} ${y}" transform="rotate(${(360 * heading) / TAU})" stroke=${colour} fill=${colour} />`;
      });
      const beads = (scene ? [] : all).map((sphere) => {
        const seat = seatOf(sphere, spheres, goalOf(position));
        const seated = { ...seat, ...pointOf(sphere, seat.orbit, phaseOf(spheres, turns)), glow: 0 };
        const { x, y, size, light, glow } = beadOf(sphere, spheres, time, seated);
        return svg`<circle class="bead" cx=${x} cy=${-y} r=${size * (1 + SWELL * glow)} fill="hsl(${hueOf(sphere, spheres)} 90% ${62 + 25 * glow}% / ${light})" />`;
      });
      return svg`<g transform="translate(${dial.x} ${dial.y}) scale(${dial.width / 2})">${petals}${beads}</g>`;
    },
    rest() {
      if (scene) scene.restage = null;
    },
  });
}
