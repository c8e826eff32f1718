import { columnOf, emptyGrid, rowOf, type Grid } from '../../../core/puzzle/grid.ts';
import { MAX_BOARD_SIDE } from '../../../core/puzzle/limits.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import { BLOCKED } from '../../../core/puzzle/tile.ts';
import type { Size } from '../options.ts';

export const cellsIn = ({ height, width }: Size): number => height * width;
export const shortSide = ({ height, width }: Size): number => Math.min(height, width);
export const isStrip = ({ height, width }: Size): boolean => height > 2 * width;

/** Upright rectangles that hold the letters with no row to spare: the closest fit first, but strips last. */
export const sizesFor = (letters: number): Size[] =>
  Array.from({ length: MAX_BOARD_SIDE }, (_, i) => ({ height: Math.ceil(letters / (i + 1)), width: i + 1 }))
    .map(({ height, width }) => ({ height: Math.max(height, width), width: Math.min(height, width) }))
    .filter(({ height }) => height <= MAX_BOARD_SIDE)
    .sort(
      (a, b) => Number(isStrip(a)) - Number(isStrip(b)) || cellsIn(a) - cellsIn(b) || a.height - b.height,
    );

/** An empty grid with a cell for each letter. The others are blocked, from the corners inwards. */
export function frameFor(size: Size, letters: number): Grid {
  const grid = emptyGrid(size.height, size.width);
  const depthOf = (cell: number): number =>
    Math.min(rowOf(grid, cell), size.height - 1 - rowOf(grid, cell)) / size.height +
    Math.min(columnOf(grid, cell), size.width - 1 - columnOf(grid, cell)) / size.width;
  const spare = [...grid.tiles.keys()]
    .sort((a, b) => depthOf(a) - depthOf(b) || b - a)
    .slice(0, cellsIn(size) - letters);
  return { ...grid, tiles: grid.tiles.map((tile, cell) => (spare.includes(cell) ? BLOCKED : tile)) };
}

export function touchesOppositeSides(grid: Grid, path: Path): boolean {
  const spans = (places: number[], side: number): boolean => places.includes(0) && places.includes(side - 1);
  return (
    spans(
      path.map((cell) => rowOf(grid, cell)),
      grid.height,
    ) ||
    spans(
      path.map((cell) => columnOf(grid, cell)),
      grid.width,
    )
  );
}
