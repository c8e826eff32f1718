import { checkGridSize, type Grid } from '../grid.ts';
import { InputError } from '../input-error.ts';
import type { Language } from '../languages.ts';
import { MAX_TILE_LETTERS } from '../limits.ts';
import { note } from '../note.ts';
import { splitLetters } from '../spelling.ts';
import { parseTile } from '../tile.ts';
import { quote } from './lines.ts';

export interface Row {
  /** The line that it came from, where there is one. */
  readonly number?: number;
  readonly cells: readonly string[];
}

/** How many dice a row or a whole board can have. */
const DICE_COUNTS = [4, 5, 6, 16, 25, 36];
/** `Quit` is a word with a capital, and so four cells, unless its Qu would make it a row of dice. */
const CAPITALISED = /^Qu\p{Ll}+$/u;

/** The cells of a row with no separators: one a letter, but for `[Th]`, and for `Qu` as a die prints it. */
export function unpackRow(text: string): string[] {
  const row = text.normalize('NFC');
  const cells = row
    .split(/(\[[^[\]]+\]|Qu(?!\p{M}))/u)
    .flatMap((part, i) => (i % 2 === 1 ? part : splitLetters(part)));
  return CAPITALISED.test(row) && !DICE_COUNTS.includes(cells.length) ? ['Q', 'u', ...cells.slice(1)] : cells;
}

/** Reads the Qu of a row like `Quit` as one cell or two, whichever gives the width of the other rows. */
function fitted(cells: readonly string[], width: number): readonly string[] {
  const row = cells.join('');
  if (cells.length === width || !CAPITALISED.test(row)) return cells;
  const rest = splitLetters(row).slice(2);
  return [['Qu'], ['Q', 'u']].map((qu) => [...qu, ...rest]).find(({ length }) => length === width) ?? cells;
}

export function countsOf<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The value that occurs most often; of equals, the first. */
export const commonest = <T>(values: Iterable<T>): T | undefined =>
  [...countsOf(values)].sort((a, b) => b[1] - a[1])[0]?.[0];

/** Like `createGrid`, but `.` is an empty cell and an error names its line. */
export function gridFromRows(rows: readonly Row[], language?: Language): Grid {
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  checkGridSize(rows.length, width, rows[0]?.number);
  const tiles = rows.flatMap(({ number, cells: written }, index) => {
    const cells = fitted(written, width);
    if (cells.length !== width)
      throw new InputError(note('row-wrong-length', index + 1, cells.length, width), number);
    return cells.map((cell) => {
      const tile = parseTile(cell.replace(/^\.$|^\[(.+)\]$/, '$1'), language);
      if (tile !== null) return tile;
      throw new InputError(note('not-a-cell', quote(cell), MAX_TILE_LETTERS), number);
    });
  });
  return { height: rows.length, width, tiles };
}
