import type { Grid } from '../../core/puzzle/grid.ts';
import { withKind, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { isPuzzleFile } from '../../core/puzzle/file/puzzle-file.ts';
import type { Reading } from './read-puzzle.ts';

/** 7×7: the largest set of dice is 6×6. */
const FEWEST_SEARCH_CELLS = 49;

export const isSearchSized = ({ tiles }: Grid): boolean => tiles.length >= FEWEST_SEARCH_CELLS;

/** A large grid that comes with no words and no rules is most likely a word search without its list. */
export const isBareSearch = ({ puzzle, stated }: Reading, text: string): boolean =>
  isSearchSized(puzzle.grid) &&
  puzzle.targets.length === 0 &&
  Object.keys(stated).length === 0 &&
  !isPuzzleFile(text);

export const withPaths = (puzzle: Puzzle, paths: Puzzle['rules']['paths']): Puzzle =>
  withKind({ ...puzzle, rules: { ...puzzle.rules, paths } });
