import { BOLT_MANOR_PUNS } from './bolt-manor.js';
import { BOO_HILL_PUNS } from './boo-hill.js';
import { CAULDRON_CORNER_PUNS } from './cauldron-corner.js';
import { COBWEB_CRYPT_PUNS } from './cobweb-crypt.js';
import { DEAD_MANS_COVE_PUNS } from './dead-mans-cove.js';
import { FANG_HOLLOW_PUNS } from './fang-hollow.js';
import { HOWLING_MOOR_PUNS } from './howling-moor.js';
import { MIDNIGHT_MATINEE_PUNS } from './midnight-matinee.js';
import { PUMPKIN_PATCH_PUNS } from './pumpkin-patch.js';
import { RATTLEBONE_ROW_PUNS } from './rattlebone-row.js';
import { REAPERS_REST_PUNS } from './reapers-rest.js';
import { SHUFFLERS_END_PUNS } from './shufflers-end.js';
import { WRAPPING_SANDS_PUNS } from './wrapping-sands.js';

/**
 * Each theme's puns, in the graveyards' order, as lines of `GRADE answer: Clue`. A pun of the theme's own graveyard has
 * its clue there, and none here. Answers in small letters compress better among the clues.
 */
export const PUNS: readonly string[] = [
  BOO_HILL_PUNS,
  FANG_HOLLOW_PUNS,
  RATTLEBONE_ROW_PUNS,
  CAULDRON_CORNER_PUNS,
  WRAPPING_SANDS_PUNS,
  HOWLING_MOOR_PUNS,
  SHUFFLERS_END_PUNS,
  PUMPKIN_PATCH_PUNS,
  COBWEB_CRYPT_PUNS,
  BOLT_MANOR_PUNS,
  DEAD_MANS_COVE_PUNS,
  MIDNIGHT_MATINEE_PUNS,
  REAPERS_REST_PUNS,
];
