// The library. Its arguments are checked here, so the code behind it can trust its types.
import { createDictionary as buildDictionary, type Dictionary } from './core/dictionary/dictionary.ts';
import { formatPuzzle as writePuzzle } from './core/puzzle/file/puzzle-file.ts';
import { parsePuzzle as readPuzzle } from './read/text/read-puzzle.ts';
import {
  checkedDictionary,
  checkedGrid,
  checkedRules,
  checkedWords,
  checkRows,
  refuse,
  checkPuzzle,
} from './read/arguments.ts';
import { createGrid as buildGrid, type Grid } from './core/puzzle/grid.ts';
import type { Puzzle } from './core/puzzle/puzzle.ts';
import type { Rules } from './core/puzzle/rules.ts';
import { findWords as searchForWords, type FoundWord } from './core/solver/find-words.ts';
import { scoreGrid as searchForScore } from './core/solver/score-grid.ts';

export type { Dictionary, FoundWord, Grid, Puzzle, Rules };

/** Takes words in any order and letter case. Repeats, and entries that cannot be words, are left out. */
export function createDictionary(words: Iterable<string>): Dictionary {
  return buildDictionary(checkedWords(words));
}

/** Makes a grid from rows of tiles in any letter case. `#` is a blocked cell. */
export function createGrid(rows: readonly (readonly string[])[]): Grid {
  checkRows(rows);
  return buildGrid(rows);
}

/** Every word of the dictionary that the grid holds, each once, in no set order. */
export function findWords(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): FoundWord[] {
  return searchForWords(checkedGrid(grid), checkedDictionary(dictionary), checkedRules(rules));
}

/** The total score of the words that `findWords` would give, without building them or their paths. */
export function scoreGrid(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): number {
  return searchForScore(checkedGrid(grid), checkedDictionary(dictionary), checkedRules(rules));
}

/** Reads a puzzle from a Wordtrail file or any other readable text. Throws if it holds none. */
export function parsePuzzle(text: string): Puzzle {
  return readPuzzle(typeof text === 'string' ? text : refuse('The text', 'a string', text));
}

/** The text of a puzzle file. */
export function formatPuzzle(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  return writePuzzle(puzzle);
}
