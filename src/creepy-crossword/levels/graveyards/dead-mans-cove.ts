import type { Graveyard } from './graveyard.js';

export const DEAD_MANS_COVE: Graveyard = {
  title: 'Dead Man’s Cove',
  entries: [
    {
      grid_position: { row: 2, col: 6 },
      direction: 'across',
      clue_text: 'Scottish monster who is hard to find, as she keeps her door loched',
      answer_string: 'NESSIE',
    },
    {
      grid_position: { row: 3, col: 1 },
      direction: 'across',
      clue_text: 'What a nervous ship becomes, shivering on the sea bed',
      answer_string: 'WRECK',
    },
    {
      grid_position: { row: 5, col: 2 },
      direction: 'across',
      clue_text: 'What it takes to make a giant squid laugh: one more than nine tickles',
      answer_string: 'TENTACLES',
    },
    {
      grid_position: { row: 7, col: 0 },
      direction: 'across',
      clue_text: 'Sea monster who is always ___ jokes',
      answer_string: 'KRAKEN',
    },
    {
      grid_position: { row: 8, col: 6 },
      direction: 'across',
      clue_text: 'Fish and ___: a sea monster’s supper',
      answer_string: 'SHIPS',
    },
    {
      grid_position: { row: 9, col: 0 },
      direction: 'across',
      clue_text: 'What the ghost captain stands on, so that nobody can play cards',
      answer_string: 'DECK',
    },
    {
      grid_position: { row: 10, col: 7 },
      direction: 'across',
      clue_text: 'What a sea serpent practises on the piano, and is covered in',
      answer_string: 'SCALES',
    },
    {
      grid_position: { row: 0, col: 2 },
      direction: 'down',
      clue_text: 'Pirate’s pet that always gets the last word, the last word',
      answer_string: 'PARROT',
    },
    {
      grid_position: { row: 0, col: 4 },
      direction: 'down',
      clue_text: 'A pirate who pays a dollar for each piece of corn',
      answer_string: 'BUCCANEER',
    },
    {
      grid_position: { row: 0, col: 8 },
      direction: 'down',
      clue_text: 'What a sea monster builds up at the gym, by the shellful',
      answer_string: 'MUSSELS',
    },
    {
      grid_position: { row: 1, col: 10 },
      direction: 'down',
      clue_text: 'The top notes that a pirate soprano can reach',
      answer_string: 'HIGH SEAS',
    },
    {
      grid_position: { row: 4, col: 0 },
      direction: 'down',
      clue_text: 'How a one-handed captain feels about a good book',
      answer_string: 'HOOKED',
    },
    {
      grid_position: { row: 7, col: 2 },
      direction: 'down',
      clue_text: 'Newsreader who keeps a ghost ship from drifting',
      answer_string: 'ANCHOR',
    },
    {
      grid_position: { row: 7, col: 7 },
      direction: 'down',
      clue_text: 'Where a pirate keeps his gold, and his cough',
      answer_string: 'CHEST',
    },
    {
      grid_position: { row: 8, col: 9 },
      direction: 'down',
      clue_text: 'The only exercise that a pirate makes his guests do',
      answer_string: 'PLANK',
    },
  ],
};
