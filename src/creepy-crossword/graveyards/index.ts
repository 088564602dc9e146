import type { TitledLevel } from '../formats/level-json.js';
import { BOO_HILL } from './boo-hill.js';
import { FANG_HOLLOW } from './fang-hollow.js';
import { RATTLEBONE_ROW } from './rattlebone-row.js';

/** The built-in levels, in order. */
export const GRAVEYARDS: readonly TitledLevel[] = [BOO_HILL, FANG_HOLLOW, RATTLEBONE_ROW];
