import { FACES } from './faces.js';
import { FIXTURES } from './fixtures.js';
import { LANDMARKS } from './landmarks.js';
import { PROPS } from './props.js';
import { SKY_PIECES } from './sky-pieces.js';
import { WARDROBE } from './wardrobe.js';

/** Every drawing that another may name. `model/notation.ts` explains them. */
export const DRAWINGS: Readonly<Record<string, string>> = {
  ...FACES,
  ...WARDROBE,
  ...FIXTURES,
  ...PROPS,
  ...LANDMARKS,
  ...SKY_PIECES,
};
