// The library. Its arguments are checked here, so the code behind it can trust its types.
import { explain } from './app/messages/say.ts';
import { createDictionary as buildDictionary, type Dictionary } from './core/dictionary/dictionary.ts';
import { formatPuzzle as writePuzzle } from './core/puzzle/file/puzzle-file.ts';
import { createGrid as buildGrid, type Grid } from './core/puzzle/grid.ts';
import { InputError } from './core/puzzle/input-error.ts';
import { withKind, type Puzzle as FullPuzzle } from './core/puzzle/puzzle.ts';
import type { Rules } from './core/puzzle/rules.ts';
import {
  findWords as searchForWords,
  scoreGrid as searchForScore,
  type FoundWord,
} from './core/solver/find-words.ts';
import {
  checkedDictionary,
  checkedGrid,
  checkedRules,
  checkedText,
  checkedWords,
  checkPuzzle,
  checkRows,
} from './read/arguments.ts';
import { parsePuzzle as readPuzzle } from './read/text/read-puzzle.ts';

export type { Dictionary, FoundWord, Grid, Rules };

export interface Puzzle extends Omit<FullPuzzle, 'kind'> {
  /** Only a mosaic states its kind. Any other puzzle is a word search if it has targets, or else a board. */
  readonly kind?: 'mosaic';
}

/** Inside the project an InputError carries a code. The library's callers get a message in English. */
function withEnglishErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw Object.assign(new Error(explain(error)), { name: error.name, line: error.line });
  }
}

/** Takes words in any order and letter case. Repeats, and entries that cannot be words, are left out. */
export function createDictionary(words: Iterable<string>): Dictionary {
  return withEnglishErrors(() => buildDictionary(checkedWords(words)));
}

/** Makes a grid from rows of tiles in any letter case. `#` is a blocked cell. */
export function createGrid(rows: readonly (readonly string[])[]): Grid {
  return withEnglishErrors(() => {
    checkRows(rows);
    return buildGrid(rows);
  });
}

/** Every word of the dictionary that the grid holds, each once, in no set order. */
export function findWords(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): FoundWord[] {
  return withEnglishErrors(() =>
    searchForWords(checkedGrid(grid), checkedDictionary(dictionary), checkedRules(rules)),
  );
}

/** The total score of the words that `findWords` would give, without building them or their paths. */
export function scoreGrid(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): number {
  return withEnglishErrors(() =>
    searchForScore(checkedGrid(grid), checkedDictionary(dictionary), checkedRules(rules)),
  );
}

/** Reads a puzzle from a Wordtrail file or any other readable text. Throws if it holds none. */
export function parsePuzzle(text: string): Puzzle {
  const { kind, ...puzzle } = withEnglishErrors(() => readPuzzle(checkedText(text)));
  return kind === 'mosaic' ? { ...puzzle, kind } : puzzle;
}

/** The text of a puzzle file. */
export function formatPuzzle(puzzle: Puzzle): string {
  return withEnglishErrors(() => {
    checkPuzzle(puzzle);
    return writePuzzle(withKind({ ...puzzle, kind: puzzle.kind ?? 'board' }));
  });
}
