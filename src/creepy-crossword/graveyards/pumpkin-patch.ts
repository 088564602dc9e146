import type { TitledLevel } from '../formats/level-json.js';

export const PUMPKIN_PATCH: TitledLevel = {
  title: 'Pumpkin Patch',
  entries: [
    {
      grid_position: { row: 1, col: 3 },
      direction: 'across',
      clue_text: 'Straw fellow who won a prize for being out standing in his field',
      answer_string: 'SCARECROW',
    },
    {
      grid_position: { row: 4, col: 0 },
      direction: 'across',
      clue_text: 'How a pumpkin feels with a candle inside',
      answer_string: 'LIGHTHEADED',
    },
    {
      grid_position: { row: 7, col: 0 },
      direction: 'across',
      clue_text: 'Like an evil witch, or a candle with its string in',
      answer_string: 'WICKED',
    },
    {
      grid_position: { row: 9, col: 6 },
      direction: 'across',
      clue_text: 'A pumpkin’s favourite sport, until someone sits on it',
      answer_string: 'SQUASH',
    },
    {
      grid_position: { row: 11, col: 4 },
      direction: 'across',
      clue_text: 'A jack-o’-lantern who has had too many sweets',
      answer_string: 'PLUMPKIN',
    },
    {
      grid_position: { row: 0, col: 5 },
      direction: 'down',
      clue_text: 'What mends a torn pumpkin, and where it lives',
      answer_string: 'PATCH',
    },
    {
      grid_position: { row: 0, col: 10 },
      direction: 'down',
      clue_text: 'How a pumpkin looks when all dressed up',
      answer_string: 'GOURDGEOUS',
    },
    {
      grid_position: { row: 2, col: 0 },
      direction: 'down',
      clue_text: 'The night when pumpkins feel empty inside',
      answer_string: 'HOLLOWEEN',
    },
    {
      grid_position: { row: 3, col: 7 },
      direction: 'down',
      clue_text: 'Crop that is very easy to get lost in',
      answer_string: 'MAIZE',
    },
    {
      grid_position: { row: 4, col: 4 },
      direction: 'down',
      clue_text: 'Trick or ___: a canary’s demand at the door',
      answer_string: 'TWEET',
    },
    {
      grid_position: { row: 7, col: 2 },
      direction: 'down',
      clue_text: 'Who trains the pumpkin team, and takes Cinderella to the ball',
      answer_string: 'COACH',
    },
    {
      grid_position: { row: 8, col: 8 },
      direction: 'down',
      clue_text: 'The kind of fiction that pumpkins read, scoop by scoop',
      answer_string: 'PULP',
    },
  ],
};
