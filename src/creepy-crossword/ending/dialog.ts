/** The game's share of the win dialog. */
import { clockTime } from '../../core/i18n/time.js';
import type { Figures } from '../../core/ui/dialogs.js';
import type { Telling } from '../../core/ui/ending.js';
import type { CreepyCrossword } from '../element.js';
import type { Types } from '../game.js';
import type { Key } from '../locales/en.js';

export function figures({
  round: { milliseconds, hints },
  words,
  host,
}: Telling<Types, Key, CreepyCrossword>): Figures | null {
  // The dialog for handing in stands in its place, since playing again would throw the attempt away.
  if (host.handIn) return null;
  const time = [words('time'), clockTime(milliseconds)] as const;
  return host.noHints && hints === 0 ? [time] : [time, [words('hints'), hints]];
}
