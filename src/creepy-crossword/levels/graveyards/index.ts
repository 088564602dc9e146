import { BOLT_MANOR } from './bolt-manor.js';
import { BOO_HILL } from './boo-hill.js';
import { CAULDRON_CORNER } from './cauldron-corner.js';
import { COBWEB_CRYPT } from './cobweb-crypt.js';
import { DEAD_MANS_COVE } from './dead-mans-cove.js';
import { FANG_HOLLOW } from './fang-hollow.js';
import type { Graveyard } from './graveyard.js';
import { HOWLING_MOOR } from './howling-moor.js';
import { MIDNIGHT_MATINEE } from './midnight-matinee.js';
import { PUMPKIN_PATCH } from './pumpkin-patch.js';
import { RATTLEBONE_ROW } from './rattlebone-row.js';
import { REAPERS_REST } from './reapers-rest.js';
import { SHUFFLERS_END } from './shufflers-end.js';
import { WRAPPING_SANDS } from './wrapping-sands.js';

/** The built-in levels, in order. */
export const GRAVEYARDS: readonly Graveyard[] = [
  BOO_HILL,
  FANG_HOLLOW,
  RATTLEBONE_ROW,
  CAULDRON_CORNER,
  WRAPPING_SANDS,
  HOWLING_MOOR,
  SHUFFLERS_END,
  PUMPKIN_PATCH,
  COBWEB_CRYPT,
  BOLT_MANOR,
  DEAD_MANS_COVE,
  MIDNIGHT_MATINEE,
  REAPERS_REST,
];
