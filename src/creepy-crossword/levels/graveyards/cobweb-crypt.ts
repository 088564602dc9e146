import type { Graveyard } from './graveyard.js';

export const COBWEB_CRYPT: Graveyard = {
  title: 'Cobweb Crypt',
  entries: [
    {
      grid_position: { row: 1, col: 1 },
      direction: 'across',
      clue_text: 'The first thing that a young night flier learns, from A to Z',
      answer_string: 'ALPHABAT',
    },
    {
      grid_position: { row: 5, col: 5 },
      direction: 'across',
      clue_text: 'What keeps a flying mammal charged up',
      answer_string: 'BATTERY',
    },
    {
      grid_position: { row: 7, col: 0 },
      direction: 'across',
      clue_text: 'Where a spider spends all day online',
      answer_string: 'WEBSITE',
    },
    {
      grid_position: { row: 10, col: 1 },
      direction: 'across',
      clue_text: 'What little insects do to their big sisters',
      answer_string: 'BUG',
    },
    {
      grid_position: { row: 10, col: 5 },
      direction: 'across',
      clue_text: 'Where a spider keeps her sweetcorn',
      answer_string: 'COBWEB',
    },
    {
      grid_position: { row: 0, col: 3 },
      direction: 'down',
      clue_text: 'Eight-legged secret agent, who spells his name with a Y',
      answer_string: 'SPYDER',
    },
    {
      grid_position: { row: 0, col: 7 },
      direction: 'down',
      clue_text: 'The biggest, woolliest thing that ever flew at a lamp',
      answer_string: 'MAMMOTH',
    },
    {
      grid_position: { row: 1, col: 1 },
      direction: 'down',
      clue_text: 'A very old and valuable insect',
      answer_string: 'ANTIQUE',
    },
    {
      grid_position: { row: 1, col: 5 },
      direction: 'down',
      clue_text: 'Circus star who sleeps upside down on the trapeze',
      answer_string: 'ACROBAT',
    },
    {
      grid_position: { row: 1, col: 11 },
      direction: 'down',
      clue_text: 'Two spiders just back from their honeymoon',
      answer_string: 'NEWLYWEBS',
    },
    {
      grid_position: { row: 4, col: 9 },
      direction: 'down',
      clue_text: 'Insect who comes to dinner and eats the table',
      answer_string: 'TERMITE',
    },
    {
      grid_position: { row: 7, col: 3 },
      direction: 'down',
      clue_text: 'A snail who has been locked out',
      answer_string: 'SLUG',
    },
    {
      grid_position: { row: 7, col: 6 },
      direction: 'down',
      clue_text: 'A bat’s best friend in the cave, who always calls back',
      answer_string: 'ECHO',
    },
  ],
};
