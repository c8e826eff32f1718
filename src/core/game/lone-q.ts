import { cellAt, columnOf, rowOf, type Cell, type Grid } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { rulesOfPlay } from './kinds.ts';

const LONGEST_DICE_SIDE = 6;

export const isDiceSized = ({ height, width }: Grid): boolean => Math.max(height, width) <= LONGEST_DICE_SIDE;

/** The cells of a dice-sized board that hold a Q with no U after it, and so were probably meant as Qu. */
export function loneQs(puzzle: Puzzle): Cell[] {
  const { grid } = puzzle;
  if (rulesOfPlay(puzzle).listed || !isDiceSized(grid)) return [];
  const after = (cell: Cell) => grid.tiles[cellAt(grid, rowOf(grid, cell), columnOf(grid, cell) + 1) ?? -1];
  return grid.tiles.flatMap((tile, cell) => (tile === 'Q' && after(cell) !== 'U' ? cell : []));
}

export function withQu(puzzle: Puzzle): Puzzle {
  const cells = loneQs(puzzle);
  const tiles = puzzle.grid.tiles.map((tile, cell) => (cells.includes(cell) ? 'QU' : tile));
  return { ...puzzle, grid: { ...puzzle.grid, tiles } };
}
