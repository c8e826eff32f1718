import { STEPS } from '../puzzle/directions.ts';
import { columnOf, rowOf, type Cell } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import { readTile, type FoldedGrid } from './folded-grid.ts';

const WAYS = Object.values(STEPS);

/** Every straight path that spells a word, by direction and then in reading order. */
export function straightPaths(grid: FoldedGrid, word: string, partial = false): Path[] {
  if (word === '') return [];
  const { height, width, tiles } = grid;
  const tileIn = (row: number, column: number): string =>
    row >= 0 && row < height && column >= 0 && column < width ? tiles[row * width + column]! : '';

  /** The path along a line that has `lettersBefore` of the word's letters before the anchor's tile. */
  function pathThrough(anchor: Cell, lettersBefore: number, down: number, across: number): Path | null {
    let row = rowOf(grid, anchor);
    let column = columnOf(grid, anchor);
    for (let position = lettersBefore; position !== 0;) {
      const tile = tileIn((row -= down), (column -= across));
      position -= tile.length;
      if (position < 0 || readTile(tile, word, position, false) === 0) return null;
    }
    const path: Cell[] = [];
    for (let position = 0; position < word.length; row += down, column += across) {
      position = readTile(tileIn(row, column), word, position, partial);
      if (position === 0) return null;
      path.push(row * width + column);
    }
    return path;
  }

  // Starting from the rarest letter keeps a grid that is nearly all one letter from being read in full.
  const rarest = [...word].reduce((a, b) => (grid.cellsWith(b).length < grid.cellsWith(a).length ? b : a));
  const paths = WAYS.map((): Path[] => []);
  for (const anchor of new Set(grid.cellsWith(rarest))) {
    const lettersBefore = word.indexOf(rarest) - tiles[anchor]!.indexOf(rarest);
    for (let way = 0; way < WAYS.length; way++) {
      const path = pathThrough(anchor, lettersBefore, WAYS[way]![0], WAYS[way]![1]);
      if (path) paths[way]!.push(path);
      // A single cell runs every way at once.
      if (path?.length === 1) break;
    }
  }
  return paths.flat();
}
