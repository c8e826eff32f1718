// Help that comes with rank. It is the same for everyone, so it never marks a result as assisted.
import type { Cell } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { mayRevisit } from '../puzzle/rules.ts';
import { foldGrid } from '../solver/folded-grid.ts';
import { straightPaths } from '../solver/straight-paths.ts';
import { createWordSearch } from '../solver/word-search.ts';
import type { Goal } from './standing.ts';

/** The rank that earns each. */
export const EARNED_AT = { starts: 2, uses: 3, firstLetter: 4, secondLetter: 5 } as const;

const MOST_PATHS = 500;

/** The cells at which a word can start, and all those that it can use, by any of its paths. */
export interface Reach {
  readonly word: string;
  readonly starts: ReadonlySet<Cell>;
  readonly uses: ReadonlySet<Cell>;
}

export function reachOfGoal({ grid, rules, language }: Puzzle, { needed }: Goal): Reach[] {
  const folded = foldGrid(grid, language);
  const search = createWordSearch(folded, mayRevisit(rules));
  const cellsWhere = (fits: (tile: string) => boolean) =>
    new Set(folded.tiles.flatMap((tile, cell) => (tile && fits(tile) ? cell : [])));

  return needed.map(({ word }) => {
    const paths: Path[] = rules.paths === 'straight' ? straightPaths(folded, word) : [];
    const allSeen =
      rules.paths === 'straight' ||
      search(word, (path) => paths.push([...path]) === MOST_PATHS) === 'missing';
    if (allSeen)
      return {
        word,
        starts: new Set(paths.flatMap((path) => path.slice(0, 1))),
        uses: new Set(paths.flat()),
      };
    // A tile must never fade while a word may still need it.
    return {
      word,
      starts: cellsWhere((tile) => word.startsWith(tile)),
      uses: cellsWhere((tile) => word.includes(tile)),
    };
  });
}

/** What a tile shows of the goal words still to find. A count that is not yet earned is 0. */
export interface TileNote {
  readonly spent: boolean;
  readonly starts: number;
  readonly uses: number;
}

export function noteTiles(
  cells: number,
  reaches: readonly Reach[],
  have: ReadonlySet<string>,
  level: number,
): TileNote[] {
  const counts = Array.from({ length: cells }, () => ({ starts: 0, uses: 0 }));
  for (const reach of reaches.filter(({ word }) => !have.has(word))) {
    for (const kind of ['starts', 'uses'] as const) for (const cell of reach[kind]) counts[cell]![kind]++;
  }
  return counts.map(({ starts, uses }) => ({
    spent: uses === 0,
    starts: level >= EARNED_AT.starts ? starts : 0,
    uses: level >= EARNED_AT.uses ? uses : 0,
  }));
}

/** How many of a missing word's first letters are shown. Never more than half of them. */
export const lettersEarned = (level: number, letters: number): number =>
  Math.min(
    Math.floor(letters / 2),
    Number(level >= EARNED_AT.firstLetter) + Number(level >= EARNED_AT.secondLetter),
  );
