/** The same crossword, as a new object at each call. A framework that tracks `renders` calls it at each of them. */
export function puzzleAt(renders: number) {
  const grid_position = { row: 0, col: renders * 0 };
  return [
    { grid_position, direction: 'across' as const, clue_text: 'Purrer', answer_string: 'CAT' },
    { grid_position, direction: 'down' as const, clue_text: 'Mooer', answer_string: 'COW' },
  ];
}
