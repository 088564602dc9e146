/** The game's share of the win dialog. */
import { css, type CSSResult } from 'lit';
import { clockTime } from '../../core/i18n/time.js';
import type { Figures } from '../../core/ui/dialogs.js';
import { hasEnding } from '../../core/ui/dialogs/ending-slot.js';
import type { Telling } from '../../core/ui/ending.js';
import type { WhitneyBox } from '../element.js';
import type { Types } from '../game.js';
import type { Key } from '../locales/en.js';

/** In free play no dialog interrupts the music, unless it is the whole game and the owner has an ending for it. */
export function figures({ round, words, host }: Telling<Types, Key, WhitneyBox>): Figures | null {
  const { position, moves, hints, milliseconds } = round;
  if (!position.puzzle && !(host.lastLevel === 0 && hasEnding(host))) return null;
  return [
    [words('time'), clockTime(milliseconds)],
    [words('moves'), moves],
    [words('hints'), hints],
  ];
}

export const styles: CSSResult = css`
  /* A solved figure stays in view. */
  .dialog.win {
    margin-bottom: 12px;
  }
  .frame:has(.win) .winder .control {
    opacity: 0;
  }
  /* Side by side, the dialog stands clear of the spheres and over the crank, whose places follow the height. */
  @container frame (min-aspect-ratio: 5 / 4) {
    .dialog.win {
      margin: auto max(12px, 50cqw - max(27cqh + 305px, 53cqh + 85px)) auto auto;
    }
  }
`;
