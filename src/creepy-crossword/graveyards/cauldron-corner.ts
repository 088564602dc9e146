import type { TitledLevel } from '../formats/level-json.js';

export const CAULDRON_CORNER: TitledLevel = {
  title: 'Cauldron Corner',
  entries: [
    {
      grid_position: { row: 0, col: 0 },
      direction: 'across',
      clue_text: 'What keeps a witch fit enough to curse',
      answer_string: 'HEXERCISE',
    },
    {
      grid_position: { row: 2, col: 3 },
      direction: 'across',
      clue_text: 'A wizard who does his magic under a teacup',
      answer_string: 'SAUCERER',
    },
    {
      grid_position: { row: 5, col: 0 },
      direction: 'across',
      clue_text: 'What a wizard does when he strolls about with his magic stick',
      answer_string: 'WANDER',
    },
    {
      grid_position: { row: 10, col: 3 },
      direction: 'across',
      clue_text: 'The shape that is left once a curse has worn off',
      answer_string: 'HEXAGON',
    },
    {
      grid_position: { row: 0, col: 5 },
      direction: 'down',
      clue_text: 'Big pot that sounds as if it was named Ronald',
      answer_string: 'CAULDRON',
    },
    {
      grid_position: { row: 0, col: 7 },
      direction: 'down',
      clue_text: 'The school test that a young witch always comes top in',
      answer_string: 'SPELLING',
    },
    {
      grid_position: { row: 1, col: 10 },
      direction: 'down',
      clue_text: 'A witch who shares your home, and your ride to work',
      answer_string: 'BROOMMATE',
    },
    {
      grid_position: { row: 2, col: 3 },
      direction: 'down',
      clue_text: 'She flies over the beach between two slices of bread',
      answer_string: 'SANDWITCH',
    },
    {
      grid_position: { row: 3, col: 1 },
      direction: 'down',
      clue_text: 'What a polite witch has lots of, some of it on a bracelet',
      answer_string: 'CHARM',
    },
  ],
};
