import type { Dictionary } from '../dictionary/dictionary.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Rules } from '../puzzle/rules.ts';
import { scoreLength } from '../puzzle/scoring.ts';
import { countLetters } from '../puzzle/spelling.ts';
import { fastSearch } from './fast-search.ts';
import { completeRules, searchToTheEnd } from './library-search.ts';

/** The total score of the words that `findWords` would give, without building them or their paths. */
export function scoreGrid(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): number {
  const allRules = completeRules(rules);
  let total = 0;
  const isDone = fastSearch(grid, dictionary, allRules, (found, count) => {
    for (let i = 0; i < count; i++) total += scoreLength(found.lettersOf(i));
  });
  if (isDone) return total;
  const found = searchToTheEnd(grid, dictionary, allRules);
  return found.reduce((sum, { word }) => sum + scoreLength(countLetters(word)), 0);
}
