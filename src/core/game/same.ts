import { formatPuzzle } from '../puzzle/file/puzzle-file.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';

export const samePuzzle = (a: Puzzle, b: Puzzle): boolean => a === b || formatPuzzle(a) === formatPuzzle(b);

/** A puzzle without the wording that has no bearing on its answers. */
export const formatUnworded = (puzzle: Puzzle): string =>
  formatPuzzle({ ...puzzle, title: '', description: '', message: '' });

/** Whether progress in one is progress in the other. */
export const sameAnswers = (a: Puzzle, b: Puzzle): boolean =>
  a === b || formatUnworded(a) === formatUnworded(b);
