import { rowsOf, type Grid } from './grid.ts';
import { BLOCKED, EMPTY } from './tile.ts';

export const SHAPES = ['rectangle', 'circle', 'diamond', 'triangle', 'heart', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

/** Whether a point is inside. Both axes run from -1 to 1, y downwards; `half` is half a cell's width. */
type Outline = (x: number, y: number, half: number) => boolean;

const OUTLINES: Record<Shape, Outline> = {
  rectangle: () => true,
  circle: (x, y) => Math.hypot(x, y) <= 1,
  diamond: (x, y, half) => x + Math.abs(y) <= 1 + half / 2,
  triangle: (x, y, half) => x <= (y + 1) / 2 + half * 0.75,
  heart: (x, y, half) =>
    y < -0.3 ? Math.hypot(x - 0.5, (y + 0.42) * 0.9) <= 0.54 : x <= (1 - y) * 0.9 + half / 2,
  star: (x, y, half) => {
    const aboveCrotch = y <= 0.58 + x * 0.7;
    const headAndLegs = x <= (y + 1) * 0.36 + half;
    const arms = y >= -0.42 && x <= 1 - (y + 0.3) * 1.1;
    return (headAndLegs && aboveCrotch) || (arms && y < 0.3);
  },
};

/** An empty grid, with the cells outside the shape blocked. Every shape is the same on left and right. */
export function shapedGrid(shape: Shape, height: number, width: number): Grid {
  const tiles = Array.from({ length: height * width }, (_, cell) => {
    const x = Math.abs(2 * (cell % width) + 1 - width) / width;
    const y = (2 * Math.floor(cell / width) + 1 - height) / height;
    return OUTLINES[shape](x, y, 1 / width) ? EMPTY : BLOCKED;
  });
  return { height, width, tiles };
}

/** How many cells are blocked in the grid or outside the shape, but not both. */
const differences = (shape: Shape, { height, width, tiles }: Grid): number =>
  shapedGrid(shape, height, width).tiles.filter(
    (tile, cell) => (tile === BLOCKED) !== (tiles[cell] === BLOCKED),
  ).length;

/** The shape that the grid's blocked cells come nearest to. */
export const shapeOf = (grid: Grid): Shape =>
  SHAPES.reduce((best, shape) => (differences(shape, grid) < differences(best, grid) ? shape : best));

/** The grid without the empty rows and columns that were added when it was enlarged. */
function filledPart(grid: Grid): Grid {
  const rows = rowsOf(grid);
  const height = rows.findLastIndex((row) => row.some((tile) => tile !== EMPTY)) + 1;
  const width = Math.max(...rows.map((row) => row.findLastIndex((tile) => tile !== EMPTY))) + 1;
  return { height, width, tiles: rows.slice(0, height).flatMap((row) => row.slice(0, width)) };
}

/** The shape that a grid had before it was resized. `uncut` is the grid with what shrinking has cut off. */
export function shapeBeforeResizing(grid: Grid, uncut: Grid | null): Shape {
  const [now, before] = [filledPart(grid), filledPart(uncut ?? grid)];
  const misfit = (each: Grid): number => differences(shapeOf(each), each);
  return shapeOf(misfit(before) <= misfit(now) ? before : now);
}
