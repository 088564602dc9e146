/** The game's share of the win dialog. */
import { css, type CSSResult } from 'lit';
import type { Figures } from '../../core/ui/dialogs.js';
import type { Telling } from '../../core/ui/ending.js';
import type { Types } from '../game.js';
import { lessonStyles } from '../lesson/styles.js';
import type { Key } from '../locales/en.js';

export function figures({ round: { position, moves, hints }, words }: Telling<Types, Key>): Figures {
  return [
    [words('moves'), moves],
    [words('par'), position.par],
    ...(hints ? [[words('hints'), hints] as const] : []),
  ];
}

export const styles: CSSResult = css`
  ${lessonStyles}
  /* A win ripples across the flat board from the last press. */
  :host(:state(won)) .flat .table .tile:not([style]) {
    animation: ripple 420ms calc(300ms + var(--away) * 100ms) ease-in-out;
  }
  @keyframes ripple {
    30% {
      scale: 1.07;
      filter: contrast(0.6);
    }
    65% {
      scale: 0.94;
    }
  }
  /* Where there is room, the won board is left in view. */
  @container frame (min-height: 640px) and (max-aspect-ratio: 3 / 5) {
    .dialog.win {
      margin-bottom: 72px;
    }
  }
  @container frame (min-width: 780px) and (max-height: 480px) {
    .dialog.win {
      width: 252px;
      margin: auto auto 12px 12px;
      padding-inline: 12px;
    }
  }
`;
