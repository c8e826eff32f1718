import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import type { Board } from '../puzzle/puzzle.ts';
import { mayRevisit } from '../puzzle/rules.ts';
import type { Answer } from '../puzzle/solution.ts';
import { hasLetters } from '../puzzle/tile.ts';
import { foldGrid } from './folded-grid.ts';
import { straightPlaces } from './place-targets.ts';

/** Far more than a real word needs, but AAAAAAAAAA has millions of paths through a grid of As. */
const STEPS_PER_WORD = 20_000;

export interface Placements {
  /** One path for each set of cells that the word can use. */
  readonly paths: Path[];
  readonly steps: number;
  readonly complete: boolean;
}

export const letteredCells = (grid: Grid): Cell[] =>
  grid.tiles.flatMap((tile, cell) => (hasLetters(tile) ? [cell] : []));

export function createPlacer({ grid, rules, language }: Board): (answer: Answer) => Placements {
  const folded = foldGrid(grid, language);
  const cells = letteredCells(grid);
  const bits = new Map(cells.map((cell, place) => [cell, 1n << BigInt(place)]));
  const revisit = mayRevisit(rules);

  return ({ word, path: ownPath }) => {
    const byCells = new Map([[ownPath.reduce((used, cell) => used | bits.get(cell)!, 0n), ownPath]]);
    const seen = new Set<string>();
    let steps = 0;

    function walk(path: Path, used: bigint, offset: number, choices: readonly Cell[]): void {
      for (const cell of choices) {
        const tile = folded.tiles[cell]!;
        if (!word.startsWith(tile, offset) || (!revisit && path.includes(cell))) continue;
        if (++steps > STEPS_PER_WORD) return;
        const nowUsed = used | bits.get(cell)!;
        const end = offset + tile.length;
        // Paths that reach the same letter on the same cell, having used the same cells, go on alike.
        const state = `${cell} ${end} ${nowUsed}`;
        if (seen.has(state)) continue;
        seen.add(state);
        if (end < word.length) walk([...path, cell], nowUsed, end, folded.around(cell));
        else if (!byCells.has(nowUsed)) byCells.set(nowUsed, [...path, cell]);
      }
    }

    if (rules.paths === 'straight')
      return { paths: straightPlaces(grid, word, language), steps: cells.length, complete: true };
    walk([], 0n, 0, cells);
    return { paths: [...byCells.values()], steps, complete: steps <= STEPS_PER_WORD };
  };
}
