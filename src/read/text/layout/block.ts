import { shareOf } from '../clean.ts';
import { isSayable } from '../evidence.ts';
import { commonest } from '../../../core/puzzle/file/tiles.ts';
import { MEANINGS } from '../vocabulary.ts';
import { lettersOf, MARK, type RowShape } from './row-shape.ts';

/** Neighbouring lines that could be a grid. */
export type Block = readonly RowShape[];

export const widthOf = (block: Block): number => commonest(block.map((row) => row.cells.length)) ?? 0;
export const isPacked = (block: Block): boolean => shareOf(block, (row) => row.packed) > 0.5;
export const couldBeWord = (row: RowShape): boolean => row.packed && isSayable(lettersOf(row));
const HEADINGS = [MEANINGS.words, MEANINGS.grid, MEANINGS.answers, MEANINGS.name];
export const isHeading = (row: RowShape): boolean => HEADINGS.some((one) => one.test(lettersOf(row)));

/** Whether one block repeats the other, perhaps with only the answers showing. */
export function isKeyTo(key: Block, grid: Block): boolean {
  if (key.length !== grid.length) return false;
  return key.every((row, index) => {
    const letters = grid[index]?.cells.map((cell) => cell.toUpperCase()) ?? [];
    let at = 0;
    const follows = (cell: string) => (at = letters.indexOf(cell.toUpperCase(), at) + 1) > 0;
    return row.cells.every((cell) => MARK.test(cell) || follows(cell));
  });
}

/** Whether two blocks of one width are a grid each, and not the halves of one. */
export const areTwoGrids = (a: Block, b: Block): boolean =>
  b.length > 1 && (isKeyTo(b, a) || (a.length * 4 >= widthOf(a) * 3 && b.length >= a.length));

/** Joins the paragraphs that a stray blank line or a page break has parted. */
export function joinParts(parts: readonly Block[], belongs: (block: Block, part: Block) => boolean): Block[] {
  const blocks: RowShape[][] = [];
  for (const part of parts) {
    const last = blocks.at(-1);
    // No grid is this tall, and comparing such long blocks would be slow.
    if (last && last.length < 100 && belongs(last, part)) last.push(...part);
    else blocks.push([...part]);
  }
  return blocks;
}
