import type { TitledLevel } from '../formats/level-json.js';

export const BOLT_MANOR: TitledLevel = {
  title: 'Bolt Manor',
  entries: [
    {
      grid_position: { row: 1, col: 0 },
      direction: 'across',
      clue_text: 'Weather in which a mad scientist gets his best ideas',
      answer_string: 'BRAINSTORM',
    },
    {
      grid_position: { row: 4, col: 4 },
      direction: 'across',
      clue_text: 'What a mad chemist has for every problem, bubbling in a flask',
      answer_string: 'SOLUTION',
    },
    {
      grid_position: { row: 6, col: 4 },
      direction: 'across',
      clue_text: 'What a good joke leaves Frankenstein’s monster in',
      answer_string: 'STITCHES',
    },
    {
      grid_position: { row: 8, col: 1 },
      direction: 'across',
      clue_text: 'Potatoes as served at a creatures’ dance',
      answer_string: 'MONSTER MASH',
    },
    {
      grid_position: { row: 10, col: 4 },
      direction: 'across',
      clue_text: 'Disgusting, like giving a monster a second dose of electricity',
      answer_string: 'REVOLTING',
    },
    {
      grid_position: { row: 11, col: 0 },
      direction: 'across',
      clue_text: 'A mad scientist who is beside himself has made one',
      answer_string: 'CLONE',
    },
    {
      grid_position: { row: 0, col: 7 },
      direction: 'down',
      clue_text: 'Who leads the orchestra, and gets struck by lightning',
      answer_string: 'CONDUCTOR',
    },
    {
      grid_position: { row: 0, col: 11 },
      direction: 'down',
      clue_text: 'What Dr Frankenstein is good at making, from spare parts',
      answer_string: 'FRIENDS',
    },
    {
      grid_position: { row: 3, col: 5 },
      direction: 'down',
      clue_text: 'What the monster does with his dinner, and wears in his neck',
      answer_string: 'BOLT',
    },
    {
      grid_position: { row: 6, col: 2 },
      direction: 'down',
      clue_text: 'Frankenstein’s helper, who is always ___ to please',
      answer_string: 'IGOR',
    },
    {
      grid_position: { row: 6, col: 9 },
      direction: 'down',
      clue_text: 'What the monster gave his bride, having a spare in a jar',
      answer_string: 'HEART',
    },
    {
      grid_position: { row: 8, col: 4 },
      direction: 'down',
      clue_text: 'What a mad inventor has loose, and so does his robot',
      answer_string: 'SCREW',
    },
    {
      grid_position: { row: 8, col: 11 },
      direction: 'down',
      clue_text: 'What the doctor’s assistant has about the answer, and on his back',
      answer_string: 'HUNCH',
    },
    {
      grid_position: { row: 10, col: 8 },
      direction: 'down',
      clue_text: 'A mad scientist’s favourite dog',
      answer_string: 'LAB',
    },
  ],
};
