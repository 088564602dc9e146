import { readingLevels } from '../../src/puzzles/formats/level-json/level-json.js';
import { warn } from '../../src/puzzles/formats/warn.js';
import { Job } from '../../src/core/job.js';

/** The levels in some level JSON, read all at once. */
export const readLevelData = (data, context = { seed: '', lang: null, warn }) =>
  new Job(readingLevels(data, context)).finish();
