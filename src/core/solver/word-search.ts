import {
  crookedPath,
  STEPS_FOR_ONE_WORD,
  type Budget,
  type CrookedSearch,
  type PathResult,
} from './crooked-path.ts';
import type { FoldedGrid } from './folded-grid.ts';

/** Every word gets at least this many steps, so that hard words cannot use up those of easy ones. */
const OWN_STEPS = 20_000;
/** The hard words borrow from these until none are left. */
const SHARED_STEPS = 30_000_000;

export type WordSearch = (word: string, accept?: CrookedSearch['accept']) => PathResult;

/** Searches for one crooked word after another. All that it spends is taken from `total`. */
export function createWordSearch(
  grid: FoldedGrid,
  revisit: boolean,
  total: Budget = { steps: Infinity },
): WordSearch {
  let shared = SHARED_STEPS;
  return (word, accept) => {
    const allowed = Math.min(OWN_STEPS + Math.max(shared, 0), STEPS_FOR_ONE_WORD, total.steps);
    const budget = { steps: allowed };
    const result = crookedPath(grid, word, { revisit, budget, accept });
    const spent = allowed - budget.steps;
    shared -= Math.max(spent - OWN_STEPS, 0);
    total.steps -= spent;
    return result;
  };
}
