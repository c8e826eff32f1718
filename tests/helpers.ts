import { indexOfWord } from '../src/core/dictionary/dictionary.ts';
import { createGrid } from '../src/core/puzzle/grid.ts';
import { createPuzzle, createTarget } from '../src/core/puzzle/puzzle.ts';

/** `gridOf('CAT/Qu I #')`: rows between slashes, packed or spaced, with `.` for an empty cell. */
export const gridOf = (text) =>
  createGrid(
    text
      .split('/')
      .map((row) => (row.includes(' ') ? row.split(' ') : [...row]).map((tile) => tile.replace('.', ''))),
  );

/** Targets may be given as plain strings. */
export const puzzleOf = (rows, { targets = [], ...parts }: Record<string, any> = {}) =>
  createPuzzle({
    grid: gridOf(rows),
    targets: targets.map((target) => (typeof target === 'string' ? createTarget(target) : target)),
    ...parts,
  });

export const hasWord = (dictionary, folded) => indexOfWord(dictionary, folded) >= 0;
