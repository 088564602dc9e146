import type { Graveyard } from './graveyard.js';

export const FANG_HOLLOW: Graveyard = {
  title: 'Fang Hollow',
  entries: [
    {
      grid_position: { row: 0, col: 0 },
      direction: 'across',
      clue_text: 'The sport in which vampires shoot hoops, then sleep in a box',
      answer_string: 'CASKETBALL',
    },
    {
      grid_position: { row: 2, col: 0 },
      direction: 'across',
      clue_text: 'What you get from a vampire snowman',
      answer_string: 'FROSTBITE',
    },
    {
      grid_position: { row: 5, col: 0 },
      direction: 'across',
      clue_text: 'Peachy fruit that a vampire nibbles just below the chin',
      answer_string: 'NECKTARINE',
    },
    {
      grid_position: { row: 0, col: 0 },
      direction: 'down',
      clue_text: 'What a vampire with a tickly throat is up all day doing',
      answer_string: 'COFFIN',
    },
    {
      grid_position: { row: 2, col: 3 },
      direction: 'down',
      clue_text: 'The dinner that no vampire orders, rare or well done',
      answer_string: 'STAKE',
    },
    {
      grid_position: { row: 4, col: 5 },
      direction: 'down',
      clue_text: '“___ very much!” says a well-brought-up vampire',
      answer_string: 'FANGS',
    },
    {
      grid_position: { row: 4, col: 9 },
      direction: 'down',
      clue_text: 'Blood vessel that sounds far too proud of its looks',
      answer_string: 'VEIN',
    },
  ],
};
