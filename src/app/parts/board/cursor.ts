import { cellAt, columnOf, rowOf, type Cell, type Grid } from '../../../core/puzzle/grid.ts';

/** The cell that an event came from, if any. */
export function cellFrom(target: EventTarget | null): Cell | null {
  const index = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return index === undefined ? null : Number(index);
}

/** Where a key moves the cursor, or null if it is not such a key. The cursor stops at the edges. */
export function moveByKey(grid: Grid, cell: Cell, key: string): Cell | null {
  const [row, column] = [rowOf(grid, cell), columnOf(grid, cell)];
  const places: Partial<Record<string, [number, number]>> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, grid.width - 1],
    PageUp: [0, column],
    PageDown: [grid.height - 1, column],
  };
  const place = places[key];
  return place ? (cellAt(grid, ...place) ?? cell) : null;
}
