import type { Graveyard } from './graveyard.js';

export const BOLT_MANOR: Graveyard = {
  title: 'Bolt Manor',
  entries: [
    {
      grid_position: { row: 1, col: 3 },
      direction: 'across',
      clue_text: 'Weather in which a mad scientist gets his best ideas',
      answer_string: 'BRAINSTORM',
    },
    {
      grid_position: { row: 3, col: 0 },
      direction: 'across',
      clue_text: 'Frankenstein’s helper, who is always ___ to please',
      answer_string: 'IGOR',
    },
    {
      grid_position: { row: 4, col: 4 },
      direction: 'across',
      clue_text: 'Dr Jekyll’s other half, who never wants to be the one to seek',
      answer_string: 'HYDE',
    },
    {
      grid_position: { row: 5, col: 9 },
      direction: 'across',
      clue_text: 'What the monster does with his dinner, and wears in his neck',
      answer_string: 'BOLT',
    },
    {
      grid_position: { row: 8, col: 1 },
      direction: 'across',
      clue_text: 'What a good joke leaves Frankenstein’s monster in',
      answer_string: 'STITCHES',
    },
    {
      grid_position: { row: 10, col: 2 },
      direction: 'across',
      clue_text: 'Disgusting, like giving a monster a second dose of electricity',
      answer_string: 'REVOLTING',
    },
    {
      grid_position: { row: 12, col: 2 },
      direction: 'across',
      clue_text: 'What Dr Frankenstein is good at making, from spare parts',
      answer_string: 'FRIENDS',
    },
    {
      grid_position: { row: 0, col: 5 },
      direction: 'down',
      clue_text: 'A mad scientist’s favourite dog',
      answer_string: 'LAB',
    },
    {
      grid_position: { row: 1, col: 12 },
      direction: 'down',
      clue_text: 'Potatoes as served at a creatures’ dance',
      answer_string: 'MONSTER MASH',
    },
    {
      grid_position: { row: 2, col: 2 },
      direction: 'down',
      clue_text: 'Who leads the orchestra, and gets struck by lightning',
      answer_string: 'CONDUCTOR',
    },
    {
      grid_position: { row: 3, col: 10 },
      direction: 'down',
      clue_text: 'How the monster found his first morning, and the electricity bill',
      answer_string: 'SHOCKING',
    },
    {
      grid_position: { row: 4, col: 4 },
      direction: 'down',
      clue_text: 'What the monster gave his bride, having a spare in a jar',
      answer_string: 'HEART',
    },
    {
      grid_position: { row: 4, col: 7 },
      direction: 'down',
      clue_text: 'What a mad chemist is in when he is happiest',
      answer_string: 'ELEMENT',
    },
    {
      grid_position: { row: 8, col: 5 },
      direction: 'down',
      clue_text: 'A mad scientist who is beside himself has made one',
      answer_string: 'CLONE',
    },
  ],
};
