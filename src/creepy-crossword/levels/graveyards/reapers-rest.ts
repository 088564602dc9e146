import type { Graveyard } from './graveyard.js';

export const REAPERS_REST: Graveyard = {
  title: 'Reaper’s Rest',
  entries: [
    {
      grid_position: { row: 1, col: 0 },
      direction: 'across',
      clue_text: 'The rock in charge of the whole cemetery',
      answer_string: 'HEADSTONE',
    },
    {
      grid_position: { row: 3, col: 10 },
      direction: 'across',
      clue_text: 'What undertakers do for a living, one pot at a time',
      answer_string: 'URN',
    },
    {
      grid_position: { row: 4, col: 0 },
      direction: 'across',
      clue_text: 'A gravedigger’s best suit',
      answer_string: 'SPADES',
    },
    {
      grid_position: { row: 4, col: 7 },
      direction: 'across',
      clue_text: 'A dead giveaway',
      answer_string: 'WILL',
    },
    {
      grid_position: { row: 7, col: 2 },
      direction: 'across',
      clue_text: 'What everyone in the cemetery is, however early they came',
      answer_string: 'LATE',
    },
    {
      grid_position: { row: 10, col: 1 },
      direction: 'across',
      clue_text: 'The last person to let you down',
      answer_string: 'UNDERTAKER',
    },
    {
      grid_position: { row: 12, col: 5 },
      direction: 'across',
      clue_text: 'The Reaper’s blade: he heaves one of relief when the mowing is done',
      answer_string: 'SCYTHE',
    },
    {
      grid_position: { row: 0, col: 1 },
      direction: 'down',
      clue_text: '“It’s not me, it’s ___,” says one churchyard tree to another',
      answer_string: 'YEW',
    },
    {
      grid_position: { row: 0, col: 8 },
      direction: 'down',
      clue_text: 'What is left to be seen, in a glass coffin',
      answer_string: 'REMAINS',
    },
    {
      grid_position: { row: 0, col: 12 },
      direction: 'down',
      clue_text: 'The cemetery is so popular that people are ___ to get in',
      answer_string: 'DYING',
    },
    {
      grid_position: { row: 1, col: 3 },
      direction: 'down',
      clue_text: 'Like a Reaper who never takes a day off',
      answer_string: 'DEADICATED',
    },
    {
      grid_position: { row: 1, col: 10 },
      direction: 'down',
      clue_text: 'The music that the Reaper collects',
      answer_string: 'SOUL',
    },
    {
      grid_position: { row: 4, col: 5 },
      direction: 'down',
      clue_text: 'The Grim ___: Death, when he ignores his alarm clock',
      answer_string: 'SLEEPER',
    },
    {
      grid_position: { row: 7, col: 10 },
      direction: 'down',
      clue_text: 'Undertakers’ towels are marked “His” and this',
      answer_string: 'HEARSE',
    },
    {
      grid_position: { row: 8, col: 7 },
      direction: 'down',
      clue_text: 'Sauce for the Reaper’s roast, and how a cemetery might be described',
      answer_string: 'GRAVY',
    },
    {
      grid_position: { row: 9, col: 1 },
      direction: 'down',
      clue_text: 'Small fruit that a gravedigger puts six feet under',
      answer_string: 'BURY',
    },
  ],
};
