import type { Theatre } from '../../core/ui/ending.js';
import type { Types } from '../game.js';
import type { BoxScene } from '../scene/scene.js';
import type * as Voices from '../sounds/index.js';

export function finale({ sound }: Theatre<Types, typeof Voices, BoxScene>): void {
  sound.play(({ flourish }) => flourish('major'));
}
