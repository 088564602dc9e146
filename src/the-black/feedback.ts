import type { Sound } from '../core/audio/sound.js';
import type { Round } from '../core/engine/round.js';
import type { Announcer } from '../core/ui/announcer.js';
import type { Types } from './game.js';
import type { TileWords } from './locales/en.js';
import { placeOf } from './rules/grid.js';
import type { Effect } from './rules/rules.js';
import type * as Voices from './sounds/sounds.js';

/** What the player hears of a move, in sound and in words. */
export function voice(
  { type, tile }: Effect,
  { position: { board }, moves }: Round<Types>,
  { sound, announcer, words }: { sound: Sound<typeof Voices>; announcer: Announcer; words: TileWords },
): void {
  if (type === 'hinted') {
    const { row, col } = placeOf(board.grid, tile);
    return announcer.say(words('hinted', { row: row + 1, col: col + 1 }));
  }
  sound.play(({ clack }) => clack);
  const [white, grey] = [1, 2].map((face) => board.faces.filter((each) => each === face).length);
  announcer.say(words(board.grid.sides > 2 ? 'movedShades' : 'moved', { moves, white: white!, grey: grey! }));
}
