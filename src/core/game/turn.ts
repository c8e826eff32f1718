import type { Cell } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Point } from './drag.ts';

/** A puzzle as a player who has turned the board sees it. The game itself is never turned. */
export interface View {
  readonly puzzle: Puzzle;
  readonly toView: (cell: Cell) => Cell;
  readonly fromView: (cell: Cell) => Cell;
}

/** `turns` are quarters, clockwise, from 0 to 3. */
export function viewOf(puzzle: Puzzle, turns: number): View {
  let { height, width } = puzzle.grid;
  let sources = [...puzzle.grid.tiles.keys()];
  for (let turn = 0; turn < turns; turn++) {
    const before = sources;
    [height, width] = [width, height];
    sources = before.map(
      (_, cell) => before[(width - 1 - (cell % width)) * height + Math.floor(cell / width)]!,
    );
  }
  const places: Cell[] = [];
  sources.forEach((source, cell) => (places[source] = cell));
  const grid = { height, width, tiles: sources.map((cell) => puzzle.grid.tiles[cell]!) };
  return {
    puzzle: turns === 0 ? puzzle : { ...puzzle, grid },
    toView: (cell) => places[cell] ?? cell,
    fromView: (cell) => sources[cell] ?? cell,
  };
}

/** Where a point of the turned board lies on the game's own. Both are in shares of the board's sides. */
export const unturn = ({ x, y }: Point, turns: number): Point =>
  turns === 0 ? { x, y } : unturn({ x: y, y: 1 - x }, turns - 1);
