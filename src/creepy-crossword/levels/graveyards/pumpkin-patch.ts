import type { Graveyard } from './graveyard.js';

export const PUMPKIN_PATCH: Graveyard = {
  title: 'Pumpkin Patch',
  entries: [
    {
      grid_position: { row: 0, col: 3 },
      direction: 'across',
      clue_text: 'What mends a torn pumpkin, and where it lives',
      answer_string: 'PATCH',
    },
    {
      grid_position: { row: 3, col: 1 },
      direction: 'across',
      clue_text: 'Crop that is very easy to get lost in',
      answer_string: 'MAIZE',
    },
    {
      grid_position: { row: 3, col: 7 },
      direction: 'across',
      clue_text: 'Who trains the pumpkin team, and takes Cinderella to the ball',
      answer_string: 'COACH',
    },
    {
      grid_position: { row: 6, col: 0 },
      direction: 'across',
      clue_text: 'How a pumpkin feels with a candle inside',
      answer_string: 'LIGHTHEADED',
    },
    {
      grid_position: { row: 8, col: 2 },
      direction: 'across',
      clue_text: 'The night when pumpkins feel empty inside',
      answer_string: 'HOLLOWEEN',
    },
    {
      grid_position: { row: 11, col: 4 },
      direction: 'across',
      clue_text: 'A pumpkin’s favourite sport, until someone sits on it',
      answer_string: 'SQUASH',
    },
    {
      grid_position: { row: 0, col: 1 },
      direction: 'down',
      clue_text: 'The roundest, juiciest jack-o’-lantern at the village show',
      answer_string: 'PLUMPKIN',
    },
    {
      grid_position: { row: 0, col: 5 },
      direction: 'down',
      clue_text: 'Trick or ___: a canary’s demand at the door',
      answer_string: 'TWEET',
    },
    {
      grid_position: { row: 1, col: 10 },
      direction: 'down',
      clue_text: 'Like an evil witch, or a candle with its string in',
      answer_string: 'WICKED',
    },
    {
      grid_position: { row: 2, col: 3 },
      direction: 'down',
      clue_text: 'A pumpkin’s circumference divided by its diameter, served with cream',
      answer_string: 'PIE',
    },
    {
      grid_position: { row: 2, col: 8 },
      direction: 'down',
      clue_text: 'How a pumpkin looks when all dressed up',
      answer_string: 'GOURDGEOUS',
    },
    {
      grid_position: { row: 5, col: 4 },
      direction: 'down',
      clue_text: 'What corn does when it creeps along behind you',
      answer_string: 'STALK',
    },
  ],
};
