import { MAX_SIDE } from '../../../core/puzzle/limits.ts';
import { parseTile } from '../../../core/puzzle/tile.ts';
import { shareOf, type TextLine } from '../clean.ts';
import { caseOf, inAnyPath } from '../evidence.ts';
import { commonest } from '../../../core/puzzle/file/tiles.ts';
import {
  couldBeWord,
  hasTextBeside,
  isHeading,
  isPacked,
  lettersOf,
  MARK,
  widthOf,
  type Block,
  type RowShape,
} from './row-shape.ts';
import { numbersAbove, statedHeight } from './numbers.ts';

export interface ShapedText {
  readonly lines: readonly TextLine[];
  readonly shapes: readonly (RowShape | null)[];
  readonly indexOf: (line?: TextLine) => number;
}

/** Scores are roughly the logarithm of the odds that some lines are the grid. Below this they are not. */
export const CREDIBLE = 1;
/** A second reading that comes this near to the first is worth a warning. */
export const CLOSE = 1.5;

const SAMPLE = 60;

/** How much the rows look like a grid's. `sayable` is the share of their block that could be words. */
export function scoreShape(rows: Block, sayable: number, { lines, shapes, indexOf }: ShapedText): number {
  const width = widthOf(rows);
  const rowCase = (row: RowShape) => caseOf(lettersOf(row));
  const usualCase = commonest(rows.map(rowCase));
  const gap = rows[1]?.gap ?? 0;
  const scoreRow = (row: RowShape, index: number) => {
    const marks = row.cells.filter((cell) => MARK.test(cell)).length;
    const letters = row.cells.length - marks * 1.3;
    const oddness =
      (row.cells.length === width ? 0 : 2.5) + (row.packed && index > 0 && row.gap > gap ? 2.5 : 0);
    if (!row.packed) return Math.max(letters, 0) + 2 - oddness * (sayable > 0.5 ? 3 : 1);
    if (!couldBeWord(row)) return Math.min(4, Math.max(1, 0.6 * letters)) - oddness;
    if (rowCase(row) !== usualCase) return -3 - oddness;
    if (isHeading(row)) return -4 * (1 - sayable) - oddness;
    if (row.cells.length !== width || (index > 0 && index < rows.length - 1)) return -oddness;
    // The longer a row, the less often it can be said by chance; but few words are very long.
    return -(width > 9 ? 1 : Math.min(2.5, 0.45 * (width - 2))) * (1 - sayable ** 2) - oddness;
  };
  /** A grid seldom ends where the next line touches it and is like its rows. */
  const cutAt = (edge: RowShape | undefined, step: 1 | -1) => {
    const [next, beyond] = [shapes[indexOf(edge) + step], shapes[indexOf(edge) + 2 * step]];
    if (!edge?.packed || !next?.packed || (step > 0 ? next : edge).gap > gap) return 0;
    if (rowCase(next) !== rowCase(edge) || isHeading(next) || (hasTextBeside(next) && couldBeWord(next)))
      return 0.25;
    if (next.cells.length !== width) return 1.5;
    return beyond && (step > 0 ? beyond : next).gap <= gap && beyond.cells.length !== width ? 1.75 : 3;
  };
  const [top, bottom] = [indexOf(rows[0]), indexOf(rows.at(-1))];
  const cuts = cutAt(rows[0], -1) + cutAt(rows.at(-1), 1);
  const others = lines.length - (bottom - top + 1);
  const total = rows.reduce((sum, row, index) => sum + scoreRow(row, index), 0);
  if (rows.length === 1) return total / 4 - cuts + (others === 0 ? 3 : 0);
  const square = rows.length !== width ? 0 : width > 3 ? 2 : width / 3;
  // Rows that could all be words are a grid if they stand alone.
  const apart = others === 0 ? 3 : cuts === 0 && (others < 3 || square > 0) ? 1.5 : 0;
  const isStated = statedHeight(numbersAbove(lines, top), width) === rows.length;
  const extras = (isStated ? 8 : 0) + (usualCase === 'upper' ? 0.5 : 0) - (top === bottom ? 1 : 0);
  return total - cuts + square + apart * sayable ** 2 + extras;
}

export function scoreSpelling(rows: Block, { lines, indexOf }: ShapedText): number {
  const [width, top, bottom] = [widthOf(rows), indexOf(rows[0]), indexOf(rows.at(-1))];
  if (width > MAX_SIDE || rows.length > MAX_SIDE) return 0;
  const around = lines.slice(bottom + 1, bottom + SAMPLE).concat(lines.slice(Math.max(0, top - SAMPLE), top));
  const words = around.flatMap(({ text }) => text.slice(0, 500).match(/[\p{L}\p{M}]{3,}/gu) ?? []);
  const tiles = rows.flatMap(({ cells }) =>
    Array.from({ length: width }, (_, at) => parseTile(cells[at] ?? '') ?? ''),
  );
  const inGrid = inAnyPath({ height: rows.length, width, tiles });
  const mayBend = isPacked(rows) && rows.length === width;
  const markOf = (word: string) =>
    inGrid(word, 'straight') ? Math.min(4, word.length - 1) : Number(mayBend && inGrid(word));
  const varied = [...new Set(words)].slice(0, SAMPLE).filter((word) => new Set(word).size > 2);
  const marks = varied.map(markOf);
  return shareOf(marks, Boolean) < 0.2 ? 0 : marks.reduce((sum, mark) => sum + mark, 0);
}
