import type { Game, GameTypes } from '../engine/game.js';
import type { Text } from '../i18n/strings.js';
import type { StorageKind } from './browser-store.js';
import { dictionary, flag, integer, oneOf, text } from './readers.js';
import type { Setting } from './settings.js';

/** The settings of every game, as controllers read them. */
export interface CommonSettings {
  level: number;
  lastLevel: number | null;
  gridSize: number | null;
  mute: boolean;
  noMusic: boolean;
  noHints: boolean;
  noDialog: boolean;
  strings: Readonly<Record<string, Text>> | null;
  seed: string | null;
  shareUrl: string | null;
  storage: StorageKind;
  view: 'auto' | 'flat';
}

export function commonSettings({
  levels,
  gridSizes,
}: Pick<Game<GameTypes>, 'levels' | 'gridSizes'>): Record<keyof CommonSettings, Setting> {
  return {
    level: { read: integer(levels), fallback: levels.min },
    lastLevel: { read: integer(levels), fallback: null },
    gridSize: { read: integer(gridSizes), fallback: null },
    mute: { read: flag, fallback: false, reflects: true },
    noMusic: { read: flag, fallback: false },
    noHints: { read: flag, fallback: false },
    noDialog: { read: flag, fallback: false },
    strings: { read: dictionary, fallback: null },
    seed: { read: text, fallback: null },
    shareUrl: { read: text, fallback: null },
    storage: { read: oneOf('local', 'session', 'none'), fallback: 'local' },
    view: { read: oneOf('auto', 'flat'), fallback: 'auto' },
  };
}
