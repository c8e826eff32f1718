// Compiled and run beside the installed package.
import { createDictionary, createGrid, findWords, formatPuzzle, parsePuzzle, scoreGrid } from 'wordtrail';
import type { Dictionary, FoundWord, Grid, Puzzle, Rules } from 'wordtrail';

const dictionary: Dictionary = createDictionary(['cat', 'cats', 'dog']);
const grid: Grid = createGrid([
  ['C', 'A'],
  ['T', 'S'],
]);
const rules: Partial<Rules> = { paths: 'crooked' };
const found: FoundWord[] = findWords(grid, dictionary, rules);
const puzzle: Puzzle = parsePuzzle(formatPuzzle(parsePuzzle('CA\nTS')));

export const byHand: Puzzle = {
  title: '',
  description: '',
  grid,
  rules: puzzle.rules,
  targets: [],
  language: 'en',
  scoring: 'standard',
  names: false,
  directions: [],
  message: '',
};

// @ts-expect-error -- were the types lost on the way, anything would compile
export const misuse = () => findWords(grid, dictionary, { paths: 'wavy' });

const words: string[] = found.map(({ word }) => word);
console.log(
  JSON.stringify({ words: words.sort(), score: scoreGrid(grid, dictionary), tiles: puzzle.grid.tiles }),
);
