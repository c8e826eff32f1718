import { MAX_SIDE } from '../../../core/puzzle/limits.ts';
import { note } from '../../../core/puzzle/note.ts';
import { joinQu } from '../../../core/puzzle/tile.ts';
import { shareOf, type TextLine, type Warn } from '../clean.ts';
import { shapeOf, widthOf, type Block } from './row-shape.ts';

const DICE_COUNTS = [16, 25, 36];

/** A square of dice may be typed with QU as two letters, which makes that row one too long. */
const withQuDice = (rows: Block): Block =>
  DICE_COUNTS.includes(rows.length ** 2) && widthOf(rows) === rows.length
    ? rows.map((row) => ({ ...row, cells: joinQu(row.cells, rows.length) ?? row.cells }))
    : rows;

function rowsBetween(line: TextLine, joint: RegExp): Block | null {
  const parts = line.text
    .replace(/^[\p{L} ]{1,20}[:=]/u, '')
    .split(joint)
    .filter((part) => part.trim());
  if (parts.length < 2 || parts.length > 4 * MAX_SIDE) return null;
  const rows = parts.flatMap((text) => shapeOf({ ...line, text, gap: 0 }) ?? []);
  const width = widthOf(rows);
  const even = shareOf(rows, (row) => row.cells.length === width) > 0.6;
  return rows.length === parts.length && width > 1 && even ? rows : null;
}

export const joinedRows = (line: TextLine): Block | null => rowsBetween(line, /\/|\] ?, ?\[|\} ?, ?\{/);

/** `PERS LATG SINE TERS`, which is as much like a list of words, and so counts only as a square. */
export function listedRows(line: TextLine): Block | null {
  const rows = rowsBetween(line, /[\s,;|-]+/);
  const isSquare = rows && withQuDice(rows).every((row) => row.packed && row.cells.length === rows.length);
  return rows && rows.length > 2 && isSquare ? rows : null;
}

/** Folds a grid that has lost its line ends, or gained one after every letter, as copying from a page can do. */
export function refold(block: Block, size: readonly number[], warn: Warn): Block {
  const [first] = block;
  if (!first || (block.length > 1 && block.some((row) => row.cells.length > 1))) return withQuDice(block);
  const letters = block.flatMap((row) => row.cells);
  const [height = 0, statedWidth = height] = size;
  const counts = height ? [height * statedWidth] : DICE_COUNTS;
  const cells = counts.map((count) => joinQu(letters, count)).find(Boolean) ?? letters;
  const stated = height * statedWidth === cells.length;
  const width = stated ? statedWidth : Math.sqrt(cells.length);
  if (!stated) {
    const likely = cells.length > MAX_SIDE || DICE_COUNTS.includes(cells.length);
    if (!likely || !Number.isInteger(width) || width > MAX_SIDE) return block;
    warn(note('letters-folded', cells.length, width), first.number);
  }
  return Array.from({ length: cells.length / width }, (_, row) => ({
    ...(block[row * width] ?? first),
    cells: cells.slice(row * width, (row + 1) * width),
  }));
}
