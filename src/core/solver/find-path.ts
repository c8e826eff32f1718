import type { Path } from '../puzzle/path.ts';
import type { Board } from '../puzzle/puzzle.ts';
import { crookedPath, STEPS_FOR_ONE_WORD, type PathOptions, type PathResult } from './crooked-path.ts';
import { foldGrid } from './folded-grid.ts';
import { straightPaths } from './straight-paths.ts';

/** A legal path that spells a folded word, whatever its length. The empty word has the empty path. */
export function findPath(
  { grid, rules, language }: Board,
  word: string,
  options: PathOptions = {},
): PathResult {
  if (word === '') return [];
  const folded = foldGrid(grid, language);
  if (rules.paths === 'crooked') {
    const budget = { steps: STEPS_FOR_ONE_WORD };
    return crookedPath(folded, word, { ...options, revisit: rules.revisit, budget });
  }

  const { start, partial, prefer = [] } = options;
  const stepsAsPreferred = (path: Path): number => [...path, -1].findIndex((cell, i) => cell !== prefer[i]);
  const paths = straightPaths(folded, word, partial).filter(
    (path) => start === undefined || path[0] === start,
  );
  if (paths.length === 0) return 'missing';
  return paths.reduce((best, path) => (stepsAsPreferred(path) > stepsAsPreferred(best) ? path : best));
}
