import type { Theatre } from '../../core/ui/ending.js';
import type { Types } from '../game.js';
import type { TilesScene } from '../scene/scene.js';
import type * as Voices from '../sounds/sounds.js';

export function finale({ sound }: Theatre<Types, typeof Voices, TilesScene>): void {
  sound.play(({ winChord }) => winChord);
}
