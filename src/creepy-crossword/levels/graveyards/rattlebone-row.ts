import type { Graveyard } from './graveyard.js';

export const RATTLEBONE_ROW: Graveyard = {
  title: 'Rattlebone Row',
  entries: [
    {
      grid_position: { row: 0, col: 0 },
      direction: 'across',
      clue_text: 'A skeleton who will not get out of bed',
      answer_string: 'LAZYBONES',
    },
    {
      grid_position: { row: 2, col: 7 },
      direction: 'across',
      clue_text: 'Trendy, like the joint where skeletons go dancing',
      answer_string: 'HIP',
    },
    {
      grid_position: { row: 4, col: 1 },
      direction: 'across',
      clue_text: 'The instrument that a skeleton slides into in the brass band',
      answer_string: 'TROMBONE',
    },
    {
      grid_position: { row: 6, col: 0 },
      direction: 'across',
      clue_text: 'The day after today, as a skeleton feels it deep in his bones',
      answer_string: 'TOMARROW',
    },
    {
      grid_position: { row: 8, col: 1 },
      direction: 'across',
      clue_text: 'What a skeleton does not have for a bungee jump',
      answer_string: 'GUTS',
    },
    {
      grid_position: { row: 0, col: 8 },
      direction: 'down',
      clue_text: 'The one bone that a skeleton shares with his bedtime book',
      answer_string: 'SPINE',
    },
    {
      grid_position: { row: 2, col: 4 },
      direction: 'down',
      clue_text: 'Like the jokes told by a skeleton’s upper arm',
      answer_string: 'HUMERUS',
    },
    {
      grid_position: { row: 3, col: 6 },
      direction: 'down',
      clue_text: 'Who is there when a lone skull knocks at the door',
      answer_string: 'NOBODY',
    },
  ],
};
