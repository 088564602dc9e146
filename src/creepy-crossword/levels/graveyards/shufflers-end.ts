import type { Graveyard } from './graveyard.js';

export const SHUFFLERS_END: Graveyard = {
  title: 'Shuffler’s End',
  entries: [
    {
      grid_position: { row: 0, col: 3 },
      direction: 'across',
      clue_text: 'What a zombie musician does to his old tunes',
      answer_string: 'DECOMPOSE',
    },
    {
      grid_position: { row: 3, col: 5 },
      direction: 'across',
      clue_text: 'How a zombie walks, and why he is asked to deal the cards',
      answer_string: 'SHUFFLE',
    },
    {
      grid_position: { row: 5, col: 3 },
      direction: 'across',
      clue_text: 'An easy choice, or a disappointing lunch for a zombie',
      answer_string: 'NO-BRAINER',
    },
    {
      grid_position: { row: 6, col: 0 },
      direction: 'across',
      clue_text: 'What a helpful zombie lends you, and forgets to ask for back',
      answer_string: 'HAND',
    },
    {
      grid_position: { row: 7, col: 4 },
      direction: 'across',
      clue_text: 'It comes back from the dead to make honey',
      answer_string: 'ZOMBEE',
    },
    {
      grid_position: { row: 9, col: 6 },
      direction: 'across',
      clue_text: '“I’m all ___,” says a zombie who has been collecting them',
      answer_string: 'EARS',
    },
    {
      grid_position: { row: 11, col: 2 },
      direction: 'across',
      clue_text: 'What a vegetarian zombie moans for',
      answer_string: 'GRAINS',
    },
    {
      grid_position: { row: 0, col: 3 },
      direction: 'down',
      clue_text: 'The kind of street where zombies like to live',
      answer_string: 'DEAD END',
    },
    {
      grid_position: { row: 2, col: 7 },
      direction: 'down',
      clue_text: 'What a zombie likes baked, on toast',
      answer_string: 'HUMAN BEANS',
    },
    {
      grid_position: { row: 3, col: 1 },
      direction: 'down',
      clue_text: 'An adult zombie',
      answer_string: 'GROAN UP',
    },
    {
      grid_position: { row: 3, col: 9 },
      direction: 'down',
      clue_text: 'What a zombie crosses for luck, if he can find them',
      answer_string: 'FINGERS',
    },
    {
      grid_position: { row: 5, col: 11 },
      direction: 'down',
      clue_text: 'How zombie grandparents spoil the little ones',
      answer_string: 'ROTTEN',
    },
  ],
};
