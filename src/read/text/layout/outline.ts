import { shapedGrid, SHAPES, type Shape } from '../../../core/puzzle/shapes.ts';
import { rowsOf } from '../../../core/puzzle/grid.ts';
import { MAX_BOARD_SIDE } from '../../../core/puzzle/limits.ts';
import { BLOCKED } from '../../../core/puzzle/tile.ts';
import { hasTextBeside, type Block } from './row-shape.ts';

const FEWEST_ROWS = 5;
const SIDES = Array.from({ length: MAX_BOARD_SIDE - FEWEST_ROWS + 1 }, (_, index) => FEWEST_ROWS + index);

type Outline = { shape: Shape; rows: (readonly string[])[] };
let known: Map<string, Outline> | undefined;

const countLetters = (row: readonly string[]) => row.filter((tile) => tile !== BLOCKED).length;

function listOutlines() {
  const outlines = new Map<string, Outline>();
  const sizes = SIDES.flatMap((height) => SIDES.map((width) => [height, width] as const));
  for (const [height, width] of sizes.sort((a, b) => Math.abs(a[0] - a[1]) - Math.abs(b[0] - b[1]))) {
    for (const shape of SHAPES) {
      const rows = rowsOf(shapedGrid(shape, height, width)).filter((row) => countLetters(row) > 0);
      const key = rows.map(countLetters).join();
      if (!outlines.has(key)) outlines.set(key, { shape, rows });
    }
  }
  return outlines;
}

/** Copying a shaped grid from a PDF loses its gaps, but the lengths of its rows still tell the shape. */
export function inOutline(block: Block): { shape: Shape; rows: Block } | null {
  const lengths = block.map((row) => row.cells.length);
  if (block.length < FEWEST_ROWS || new Set(lengths).size < 2 || block.some(hasTextBeside)) return null;
  const outline = (known ??= listOutlines()).get(lengths.join());
  if (!outline) return null;
  const rows = block.map((row, index) => {
    const letters = [...row.cells];
    const cells = outline.rows[index]?.map((tile) => (tile === BLOCKED ? tile : (letters.shift() ?? '')));
    return { ...row, cells: cells ?? [] };
  });
  return { shape: outline.shape, rows };
}
