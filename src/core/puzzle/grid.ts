import { InputError } from './input-error.ts';
import { MAX_SIDE, MAX_TILE_LETTERS } from './limits.ts';
import { note } from './note.ts';
import { EMPTY, parseTile, type Tile } from './tile.ts';

/** A cell's index in reading order. */
export type Cell = number;

export interface Grid {
  readonly height: number;
  readonly width: number;
  readonly tiles: readonly Tile[];
}

/** Makes a grid from rows of tiles in any letter case. `#` is a blocked cell. */
export function createGrid(rows: readonly (readonly string[])[]): Grid {
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  checkGridSize(height, width);
  const tiles: Tile[] = [];
  rows.forEach((row, index) => {
    if (row.length !== width) throw new InputError(note('grid-uneven-row', index + 1, row.length, width));
    for (const text of row) {
      const tile = parseTile(text);
      if (tile === null) throw new InputError(note('grid-bad-tile', index + 1, text, MAX_TILE_LETTERS));
      tiles.push(tile);
    }
  });
  return { height, width, tiles };
}

export function checkGridSize(height: number, width: number, line?: number): void {
  if (height < 1 || width < 1) throw new InputError(note('grid-no-cells'), line);
  if (height > MAX_SIDE || width > MAX_SIDE) {
    throw new InputError(note('grid-past-limit', height, width, MAX_SIDE), line);
  }
}

export const emptyGrid = (height: number, width: number): Grid => ({
  height,
  width,
  tiles: Array.from({ length: height * width }, () => EMPTY),
});

export const rowOf = (grid: Grid, cell: Cell): number => Math.floor(cell / grid.width);
export const columnOf = (grid: Grid, cell: Cell): number => cell % grid.width;
export const tileAt = (grid: Grid, cell: Cell): Tile => grid.tiles[cell] ?? EMPTY;

/** The cell at a place, or null outside the grid. */
export const cellAt = (grid: Grid, row: number, column: number): Cell | null =>
  row >= 0 && row < grid.height && column >= 0 && column < grid.width ? row * grid.width + column : null;

export const rowsOf = (grid: Grid): Tile[][] =>
  Array.from({ length: grid.height }, (_, row) => grid.tiles.slice(row * grid.width, (row + 1) * grid.width));
