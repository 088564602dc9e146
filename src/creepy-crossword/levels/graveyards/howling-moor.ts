import type { Graveyard } from './graveyard.js';

export const HOWLING_MOOR: Graveyard = {
  title: 'Howling Moor',
  entries: [
    {
      grid_position: { row: 0, col: 0 },
      direction: 'across',
      clue_text: '“It’s just a ___,” says a werewolf’s mother, eyeing the moon',
      answer_string: 'PHASE',
    },
    {
      grid_position: { row: 1, col: 5 },
      direction: 'across',
      clue_text: 'What a werewolf always has for the bus at full moon',
      answer_string: 'CHANGE',
    },
    {
      grid_position: { row: 3, col: 1 },
      direction: 'across',
      clue_text: 'What a mother werewolf was fined for leaving in the park',
      answer_string: 'LITTER',
    },
    {
      grid_position: { row: 6, col: 0 },
      direction: 'across',
      clue_text: 'The wagging end of a werewolf’s bedtime story',
      answer_string: 'TAIL',
    },
    {
      grid_position: { row: 8, col: 3 },
      direction: 'across',
      clue_text: 'To gobble your dinner, especially at full moon',
      answer_string: 'WOLF DOWN',
    },
    {
      grid_position: { row: 9, col: 0 },
      direction: 'across',
      clue_text: 'What a werewolf presses to stop the film',
      answer_string: 'PAWS',
    },
    {
      grid_position: { row: 10, col: 5 },
      direction: 'across',
      clue_text: 'Garden hut where a werewolf leaves his winter coat',
      answer_string: 'SHED',
    },
    {
      grid_position: { row: 0, col: 1 },
      direction: 'down',
      clue_text: 'A werewolf’s noisy week at the seaside',
      answer_string: 'HOWLIDAY',
    },
    {
      grid_position: { row: 0, col: 3 },
      direction: 'down',
      clue_text: 'He brings werewolves their presents, and shreds the paper',
      answer_string: 'SANTA CLAWS',
    },
    {
      grid_position: { row: 0, col: 6 },
      direction: 'down',
      clue_text: 'Hairy howler who is always lost',
      answer_string: 'WHEREWOLF',
    },
    {
      grid_position: { row: 3, col: 8 },
      direction: 'down',
      clue_text: 'What a werewolf calls a sprinter',
      answer_string: 'FAST FOOD',
    },
  ],
};
