import type { Dictionary } from '../dictionary/dictionary.ts';
import type { Grid } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import { plural } from '../puzzle/plural.ts';
import { DICTIONARY_RULES, type Rules } from '../puzzle/rules.ts';
import { generalSearch, type Search } from './general-search.ts';

/** The library's rules: whatever is not stated is as on a dice board. */
export function completeRules(rules: Partial<Rules> | undefined): Rules {
  if (rules === undefined) return DICTIONARY_RULES;
  const { paths = DICTIONARY_RULES.paths, revisit = false, min = DICTIONARY_RULES.min, max = null } = rules;
  return { paths, revisit, min, max };
}

/** The library has no way to mark a word as undecided, and so refuses to give a part as the whole. */
export function searchToTheEnd(grid: Grid, dictionary: Dictionary, rules: Rules): Search['found'] {
  const { found, undecided } = generalSearch(grid, dictionary, rules);
  if (undecided.length > 0) {
    throw new InputError(
      `The grid has too many paths to settle ${plural(undecided.length, 'word')}, such as ${undecided[0]}.`,
    );
  }
  return found;
}
