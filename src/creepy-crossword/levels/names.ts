/** The graveyards in order, as `theme` names them. They stand apart from the puns, which only their levels load. */
export const GRAVEYARD_NAMES = [
  'boo-hill',
  'fang-hollow',
  'rattlebone-row',
  'cauldron-corner',
  'wrapping-sands',
  'howling-moor',
  'shufflers-end',
  'pumpkin-patch',
  'cobweb-crypt',
  'bolt-manor',
  'dead-mans-cove',
  'midnight-matinee',
  'reapers-rest',
] as const;
