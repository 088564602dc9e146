import type { Graveyard } from './graveyard.js';

export const CAULDRON_CORNER: Graveyard = {
  title: 'Cauldron Corner',
  entries: [
    {
      grid_position: { row: 0, col: 3 },
      direction: 'across',
      clue_text: 'The school test that a young witch always comes top in',
      answer_string: 'SPELLING',
    },
    {
      grid_position: { row: 3, col: 2 },
      direction: 'across',
      clue_text: 'A witch who shares your home, and your ride to work',
      answer_string: 'BROOMMATE',
    },
    {
      grid_position: { row: 6, col: 3 },
      direction: 'across',
      clue_text: 'Flawless, as a witch’s cat will tell you from your lap',
      answer_string: 'PURRFECT',
    },
    {
      grid_position: { row: 8, col: 0 },
      direction: 'across',
      clue_text: 'The shape that is left once a curse has worn off',
      answer_string: 'HEXAGON',
    },
    {
      grid_position: { row: 0, col: 0 },
      direction: 'down',
      clue_text: 'She flies over the beach between two slices of bread',
      answer_string: 'SANDWITCH',
    },
    {
      grid_position: { row: 0, col: 3 },
      direction: 'down',
      clue_text: 'What keeps a witch’s hairdo frightful in a high wind',
      answer_string: 'SCARE SPRAY',
    },
    {
      grid_position: { row: 2, col: 8 },
      direction: 'down',
      clue_text: 'A wizard who does his magic under a teacup',
      answer_string: 'SAUCERER',
    },
    {
      grid_position: { row: 5, col: 5 },
      direction: 'down',
      clue_text: '“Is there ___ for one more?” asks a cat, as a witch revs her broom',
      answer_string: 'VROOM',
    },
    {
      grid_position: { row: 6, col: 10 },
      direction: 'down',
      clue_text: 'A witch’s pet that parks in the wrong place gets ___ away',
      answer_string: 'TOAD',
    },
  ],
};
