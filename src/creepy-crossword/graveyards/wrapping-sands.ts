import type { TitledLevel } from '../formats/level-json.js';

export const WRAPPING_SANDS: TitledLevel = {
  title: 'Wrapping Sands',
  entries: [
    {
      grid_position: { row: 0, col: 3 },
      direction: 'across',
      clue_text: 'The kind of crossword that is best solved in a tomb',
      answer_string: 'CRYPTIC',
    },
    {
      grid_position: { row: 2, col: 1 },
      direction: 'across',
      clue_text: 'What a mummy is afraid to do on holiday',
      answer_string: 'UNWIND',
    },
    {
      grid_position: { row: 4, col: 4 },
      direction: 'across',
      clue_text: 'Shoes that are mostly desert already',
      answer_string: 'SANDALS',
    },
    {
      grid_position: { row: 6, col: 0 },
      direction: 'across',
      clue_text: 'Where mummies go for a salty swim',
      answer_string: 'DEAD SEA',
    },
    {
      grid_position: { row: 10, col: 2 },
      direction: 'across',
      clue_text: 'A pharaoh’s home, which he insists has a point',
      answer_string: 'PYRAMID',
    },
    {
      grid_position: { row: 0, col: 4 },
      direction: 'down',
      clue_text: 'What an archaeologist’s career lies in',
      answer_string: 'RUINS',
    },
    {
      grid_position: { row: 0, col: 9 },
      direction: 'down',
      clue_text: 'How a humped beast hides in the desert',
      answer_string: 'CAMELFLAGE',
    },
    {
      grid_position: { row: 1, col: 1 },
      direction: 'down',
      clue_text: 'How a bandaged mother speaks',
      answer_string: 'MUMBLE',
    },
    {
      grid_position: { row: 2, col: 6 },
      direction: 'down',
      clue_text: 'Where a pharaoh is when he won’t admit he fell in the river',
      answer_string: 'DENIAL',
    },
    {
      grid_position: { row: 6, col: 3 },
      direction: 'down',
      clue_text: 'Who a little Egyptian runs to when Mummy is all tied up',
      answer_string: 'DADDY',
    },
  ],
};
