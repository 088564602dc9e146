import type { Graveyard } from './graveyard.js';

export const BOO_HILL: Graveyard = {
  title: 'Boo Hill',
  entries: [
    {
      grid_position: { row: 1, col: 3 },
      direction: 'across',
      clue_text: 'The kind of music that a ghost reads, and then wears',
      answer_string: 'SHEET',
    },
    {
      grid_position: { row: 3, col: 0 },
      direction: 'across',
      clue_text: 'The fruit that jumps out at you from a haunted muffin',
      answer_string: 'BOOBERRY',
    },
    {
      grid_position: { row: 6, col: 2 },
      direction: 'across',
      clue_text: 'What a team of ghosts has plenty of, even when losing',
      answer_string: 'SPIRIT',
    },
    {
      grid_position: { row: 0, col: 0 },
      direction: 'down',
      clue_text: 'A panda’s lunch, with a fright at the end',
      answer_string: 'BAMBOO',
    },
    {
      grid_position: { row: 0, col: 5 },
      direction: 'down',
      clue_text: 'Small dog that sounds more terrifying than the rest',
      answer_string: 'TERRIER',
    },
    {
      grid_position: { row: 2, col: 2 },
      direction: 'down',
      clue_text: 'What a ghost pulls on to go splashing in puddles',
      answer_string: 'BOOTS',
    },
  ],
};
