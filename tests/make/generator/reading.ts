// A slow, plain reading of a grid of single letters, which shares no search code with the generator.
import { STEPS } from '../../../src/core/puzzle/directions.ts';
import { cellAt, columnOf, rowOf } from '../../../src/core/puzzle/grid.ts';
import { withoutFinals } from '../../../src/core/puzzle/spelling.ts';

const prefixCache = new WeakMap();

/** Every straight run of any of the words. A palindrome's run comes once. */
export function runsOf(grid, words) {
  if (!prefixCache.has(words)) {
    const prefixes = words.flatMap((word) => [...word].map((_, i) => word.slice(0, i + 1)));
    prefixCache.set(words, [new Set(words), new Set(prefixes)]);
  }
  const [whole, prefixes] = prefixCache.get(words);
  const runs = new Map();
  for (const start of grid.tiles.keys()) {
    for (const [rows, columns] of Object.values(STEPS)) {
      const path: number[] = [];
      let word = '';
      let cell: number | null = start;
      while (cell !== null && prefixes.has((word += withoutFinals(grid.tiles[cell]) || '#'))) {
        path.push(cell);
        if (whole.has(word))
          runs.set(`${word} ${path.toSorted((a, b) => a - b).join()}`, { word, path: [...path] });
        cell = cellAt(grid, rowOf(grid, cell) + rows, columnOf(grid, cell) + columns);
      }
    }
  }
  return [...runs.values()];
}

const inside = (run, answer) => run.path.every((cell) => answer.path.includes(cell));

/** Each word, once for every run of it that is no part of a longer answer. */
export const ownPlaces = ({ puzzle, solution }, words): string[] =>
  runsOf(puzzle.grid, words)
    .filter(
      (run) =>
        !solution.answers.some((answer) => answer.word.length > run.word.length && inside(run, answer)),
    )
    .map(({ word }) => word);

export const rudeRuns = ({ puzzle, solution }, rudeWords) =>
  runsOf(puzzle.grid, rudeWords).filter((run) => !solution.answers.some((answer) => inside(run, answer)));
