import type { Graveyard } from './graveyard.js';

export const MIDNIGHT_MATINEE: Graveyard = {
  title: 'Midnight Matinee',
  entries: [
    {
      grid_position: { row: 0, col: 4 },
      direction: 'across',
      clue_text: 'Giant ape who never takes a bath',
      answer_string: 'KING PONG',
    },
    {
      grid_position: { row: 2, col: 7 },
      direction: 'across',
      clue_text: 'What dull films about fire-breathers do',
      answer_string: 'DRAGON',
    },
    {
      grid_position: { row: 4, col: 0 },
      direction: 'across',
      clue_text: 'What an alien looks for when parking at the drive-in',
      answer_string: 'SPACE',
    },
    {
      grid_position: { row: 6, col: 1 },
      direction: 'across',
      clue_text: 'A horror film’s story, or where its star is buried',
      answer_string: 'PLOT',
    },
    {
      grid_position: { row: 6, col: 7 },
      direction: 'across',
      clue_text: 'Bridge dweller who leaves rude film reviews',
      answer_string: 'TROLL',
    },
    {
      grid_position: { row: 8, col: 3 },
      direction: 'across',
      clue_text: 'The script of a horror film',
      answer_string: 'SCREAMPLAY',
    },
    {
      grid_position: { row: 10, col: 0 },
      direction: 'across',
      clue_text: 'The ___ Man, who turned down a part as he couldn’t see himself in it',
      answer_string: 'INVISIBLE',
    },
    {
      grid_position: { row: 12, col: 5 },
      direction: 'across',
      clue_text: '___ mallows: what aliens toast on the red planet',
      answer_string: 'MARTIAN',
    },
    {
      grid_position: { row: 0, col: 11 },
      direction: 'down',
      clue_text: 'Huge lizard who says sorry and rebuilds Tokyo',
      answer_string: 'GOODZILLA',
    },
    {
      grid_position: { row: 1, col: 0 },
      direction: 'down',
      clue_text: 'Shark film that makes the audience drop theirs',
      answer_string: 'JAWS',
    },
    {
      grid_position: { row: 2, col: 3 },
      direction: 'down',
      clue_text: 'Giant teacher who has only ever had one pupil',
      answer_string: 'CYCLOPS',
    },
    {
      grid_position: { row: 4, col: 1 },
      direction: 'down',
      clue_text: 'What a baby cinema snack calls its father',
      answer_string: 'POPCORN',
    },
    {
      grid_position: { row: 6, col: 7 },
      direction: 'down',
      clue_text: 'Short preview that a monster tows behind its car',
      answer_string: 'TRAILER',
    },
    {
      grid_position: { row: 8, col: 4 },
      direction: 'down',
      clue_text: 'The actors in a monster film, or what they wear after the stunts',
      answer_string: 'CAST',
    },
    {
      grid_position: { row: 8, col: 12 },
      direction: 'down',
      clue_text: '“Are we there ___?” asks a little snow monster',
      answer_string: 'YETI',
    },
  ],
};
