// The page's first script and first-look.ts both carry this file, so it imports little.
import { createGrid, rowsOf, type Grid } from './grid.ts';
import { InputError } from './input-error.ts';
import { note } from './note.ts';
import { createPuzzle, type Puzzle } from './puzzle.ts';

/** The days whose letters are stored. Dates are written as 2026-12-25, which sorts as text. */
export const FIRST_DAY = '2026-12-01';
export const LAST_FROZEN_DAY = '2029-12-31';

export const SHORTEST_DAILY_WORD = 4;

/** Written out, because starting Intl would delay the first screen. */
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export const isFrozen = (date: string): boolean => date >= FIRST_DAY && date <= LAST_FROZEN_DAY;

/** The dailies that are played with the dictionary. */
export type BoardSize = 'board' | 'mini';

/** The path, within the site, of the file that holds a frozen day. */
export const monthFile = (date: string, size: BoardSize = 'board'): string =>
  `daily/${size === 'mini' ? 'mini/' : ''}${date.slice(0, 7)}.txt`;

/** A line of a month's file: the date, and then each row after a space. */
export const formatDailyGrid = (date: string, grid: Grid): string =>
  `${[date, ...rowsOf(grid).map((row) => row.join(''))].join(' ')}\n`;

export function readDailyGrid(monthText: string, date: string, size: BoardSize = 'board'): Grid {
  // The line's end is required, since a download cut short after a row would pass for a smaller board.
  const lines = monthText.matchAll(
    /^(\S+) ([A-Z#]{4,6}(?: [A-Z#]{4,6}){3,5}|[A-Z]{3}(?: [A-Z]{3}){2})\r?\n/gm,
  );
  const rows = [...lines].find(([, day]) => day === date)?.[2]?.split(' ');
  if (!rows || rows.some((row) => row.length !== rows[0]?.length)) {
    throw new InputError(note('daily-board-missing', monthFile(date, size), date));
  }
  return createGrid(rows.map((row) => [...row]));
}

/** The date as a stored title has it: 25 Dec 2026. */
export function nameDay(date: string): string {
  const [year, month, day] = date.split('-');
  return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}`;
}

/** No other daily is so small. */
export const isMini = ({ width }: Grid): boolean => width === 3;

export function dailyPuzzle(date: string, grid: Grid): Puzzle {
  const title = `${isMini(grid) ? 'Mini' : 'Daily board'}, ${nameDay(date)}`;
  return createPuzzle({ title, grid, rules: { min: SHORTEST_DAILY_WORD } });
}

export const themedMonthFile = (date: string): string => `daily/themed/${date.slice(0, 7)}.txt`;
