import { LEVELS } from '../generator/options.ts';
import { isFrozen, nameDay } from '../../core/puzzle/daily-days.ts';
import { createGrid, rowsOf, type Grid } from '../../core/puzzle/grid.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { createPuzzle, createTarget, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { createCalendar, type ThemedKind } from './calendar.ts';
import { createThemeLibrary, type ReadText } from './theme-library.ts';
import type { ThemeRequest } from './theme-puzzle.ts';
import type { Theme } from './theme.ts';

/** All that is stored of a day's word search or mosaic, so that it needs no theme file to be played. */
export interface ThemedDay {
  readonly date: string;
  readonly kind: ThemedKind;
  /** Its theme's. */
  readonly title: string;
  readonly clue: string;
  readonly grid: Grid;
  readonly words: readonly string[];
}

const LEVEL = 'medium';

export const themedMonthFile = (date: string): string => `daily/themed/${date.slice(0, 7)}.txt`;

export const dailyRequest = (theme: Theme, date: string, kind: ThemedKind): ThemeRequest => ({
  theme,
  way: kind === 'search' ? LEVEL : kind,
  seed: date,
});

export function themedDayOf(date: string, kind: ThemedKind, { title, clue }: Theme, made: Puzzle): ThemedDay {
  return { date, kind, title, clue, grid: made.grid, words: made.targets.map(({ text }) => text) };
}

export function formatThemedDay({ date, kind, title, clue, grid, words }: ThemedDay): string {
  const rows = rowsOf(grid).map((row) => row.join(''));
  return `${[date, kind, title, clue, rows.join(' '), words.join(',')].join('\t')}\n`;
}

export function readThemedDay(monthText: string, date: string, kind: ThemedKind): ThemedDay | undefined {
  // What follows the last line's end is a download cut short, and could pass for a shorter list.
  const lines = monthText.split(/\r?\n/).slice(0, -1);
  const line = lines.find((text) => text.startsWith(`${date}\t${kind}\t`));
  const [title, clue, rows, words] = line?.split('\t').slice(2) ?? [];
  if (!title || !clue || !rows || !words) return undefined;
  const grid = createGrid(rows.split(' ').map((row) => [...row]));
  return { date, kind, title, clue, grid, words: words.split(',') };
}

export function puzzleOfDay({ date, kind, title, clue, grid, words }: ThemedDay): Puzzle {
  const parts = { description: clue, grid, targets: words.map((word) => createTarget(word)) };
  return createPuzzle(
    kind === 'mosaic'
      ? { ...parts, kind, title: `Daily mosaic, ${nameDay(date)}` }
      : { ...parts, directions: LEVELS[LEVEL], title: `${title}, ${nameDay(date)}` },
  );
}

/**
 * A day's word search or mosaic, with its theme's title, which a mosaic does not show.
 * `make` is called only for a day that is not frozen.
 */
export async function loadThemedDaily(
  date: string,
  kind: ThemedKind,
  read: ReadText,
  make: (request: ThemeRequest) => Promise<Puzzle>,
): Promise<{ puzzle: Puzzle; themeTitle: string }> {
  async function workOut(): Promise<ThemedDay> {
    const theme = createCalendar(await createThemeLibrary(read).all())(date, kind);
    return themedDayOf(date, kind, theme, await make(dailyRequest(theme, date, kind)));
  }
  const file = themedMonthFile(date);
  const day = isFrozen(date) ? readThemedDay(await read(file), date, kind) : await workOut();
  if (!day) throw new InputError(`The file ${file} is missing or damaged: it has no ${kind} for ${date}.`);
  return { puzzle: puzzleOfDay(day), themeTitle: day.title };
}
