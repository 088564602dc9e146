import type { Graveyard } from './graveyard.js';

export const WRAPPING_SANDS: Graveyard = {
  title: 'Wrapping Sands',
  entries: [
    {
      grid_position: { row: 0, col: 2 },
      direction: 'across',
      clue_text: 'The kind of crossword that is best solved in a tomb',
      answer_string: 'CRYPTIC',
    },
    {
      grid_position: { row: 2, col: 2 },
      direction: 'across',
      clue_text: 'Why a mummy can’t come to the phone right now',
      answer_string: 'TIED UP',
    },
    {
      grid_position: { row: 4, col: 0 },
      direction: 'across',
      clue_text: 'What a well-wrapped pharaoh looks like, though he is from the past',
      answer_string: 'PRESENT',
    },
    {
      grid_position: { row: 7, col: 1 },
      direction: 'across',
      clue_text: 'How a humped beast hides in the desert',
      answer_string: 'CAMELFLAGE',
    },
    {
      grid_position: { row: 9, col: 5 },
      direction: 'across',
      clue_text: 'What a mummy is afraid to do on holiday',
      answer_string: 'UNWIND',
    },
    {
      grid_position: { row: 0, col: 3 },
      direction: 'down',
      clue_text: 'What an archaeologist’s career lies in',
      answer_string: 'RUINS',
    },
    {
      grid_position: { row: 1, col: 0 },
      direction: 'down',
      clue_text: 'The music that a mummy is really into',
      answer_string: 'WRAP',
    },
    {
      grid_position: { row: 2, col: 5 },
      direction: 'down',
      clue_text: 'Refusal to admit that you fell in Egypt’s longest river',
      answer_string: 'DENIAL',
    },
    {
      grid_position: { row: 2, col: 10 },
      direction: 'down',
      clue_text: 'What a mummy detective ties up, in the case and on himself',
      answer_string: 'LOOSE ENDS',
    },
    {
      grid_position: { row: 4, col: 8 },
      direction: 'down',
      clue_text: 'A pharaoh’s home, which he insists has a point',
      answer_string: 'PYRAMID',
    },
  ],
};
