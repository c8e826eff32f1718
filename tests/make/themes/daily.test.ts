import { themedMonthFile } from '../../../src/core/puzzle/daily-days.ts';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { parsePuzzle } from '../../../src/read/text/read-puzzle.ts';
import { createRandom, shuffle } from '../../../src/core/puzzle/random.ts';
import { FROZEN_DATES } from '../../../src/build/site/frozen-dates.ts';
import {
  createCalendar,
  dayNumberOf,
  daysSuiting,
  THEMED_KINDS,
  loadThemedDaily,
  puzzleOfDay,
  readThemedDay,
} from '../../../src/make/themes/daily-themed.ts';
import { FEWEST_DAYS_APART, refreeze, stillInTheme } from '../../../src/make/themes/refreeze.ts';
import { makeThemePuzzle } from '../../../src/make/themes/theme-puzzle.ts';
import { ask, wordtrail } from '../../node/helpers.ts';
import { rude, rudeWords, themes } from './bundled.ts';
import { themeProblems } from './referee.ts';

const read = (path) => readFileSync(`public/${path}`, 'utf8');
const storedOn = (date, kind) => readThemedDay(read(themedMonthFile(date)), date, kind)!;
const themeOf = ({ title }) => themes.find((theme) => theme.title === title)!;
const wayOf = (kind) => (kind === 'search' ? 'medium' : kind);
const frozen = FROZEN_DATES.flatMap((date) => THEMED_KINDS.map((kind) => storedOn(date, kind)));

/** The days whose theme is out of season, or came too soon after its last use. */
function misplaced(days) {
  const lastUses = new Map();
  return days.filter(({ date, title }) => {
    const gap = dayNumberOf(date) - (lastUses.get(title) ?? -Infinity);
    lastUses.set(title, dayNumberOf(date));
    return gap < FEWEST_DAYS_APART || !daysSuiting(themeOf({ title })).includes(date.slice(5));
  });
}

describe('the frozen days', () => {
  test('agree with the themes: if not, run "npm run daily:themed"', () => {
    const isStale = (day) =>
      !themeOf(day) || JSON.stringify(stillInTheme(day, themeOf(day))) !== JSON.stringify(day);
    expect(frozen.filter(isStale).map(({ date, title }) => `${date} ${title}`)).toEqual([]);
  });

  test('suit their dates, with no early repeat', () => {
    expect(misplaced(frozen)).toEqual([]);
    expect(frozen.filter(({ date }) => date === '2027-12-25').map(({ title }) => title)).toContain(
      'Christmas',
    );
  });

  test('keep every rule, in a sample', () => {
    const sample = shuffle(createRandom('days'), frozen).slice(0, 120);
    expect(
      sample.flatMap((day) => themeProblems(themeOf(day), wayOf(day.kind), puzzleOfDay(day), rude)),
    ).toEqual([]);
  });

  test('load from one file, and are refused if it was cut short', async () => {
    const files = vi.fn(async (path) => read(path));
    const { puzzle, themeTitle } = await loadThemedDaily('2026-12-31', 'mosaic', files, vi.fn());
    expect(files).toHaveBeenCalledOnce();
    expect([puzzle.title, puzzle.description]).toEqual([
      'Daily mosaic, 31 Dec 2026',
      themeOf({ title: themeTitle }).clue,
    ]);
    const cut = async (path) => read(path).slice(0, -3);
    await expect(loadThemedDaily('2026-12-31', 'mosaic', cut, vi.fn())).rejects.toThrow('missing or damaged');
  });
});

describe('freezing again', () => {
  const [search, mosaic] = frozen;
  function refreezeWith(day, change) {
    const changed = themes.flatMap((theme) => (theme === themeOf(day) ? change(theme) : theme));
    const make = vi.fn((request) => makeThemePuzzle(request, rudeWords));
    const days = refreeze(FROZEN_DATES.slice(0, 30), storedOn, changed, make);
    return { made: make.mock.calls.length, now: days[frozen.indexOf(day)], days };
  }

  test('takes a new clue without making anything', () =>
    expect(refreezeWith(mosaic, (theme) => ({ ...theme, clue: 'New' }))).toMatchObject({
      made: 0,
      now: { ...mosaic, clue: 'New' },
    }));

  test('makes only the day whose word has left, on the same theme', () => {
    const { made, now, days } = refreezeWith(search, (theme) => ({
      ...theme,
      words: theme.words.filter((word) => word !== search.words[0]),
    }));
    expect([made, now.title, days.slice(1)]).toEqual([1, search.title, frozen.slice(1, 60)]);
    expect(now.words).not.toContain(search.words[0]);
  });

  test('replaces a theme that has gone with one that is not used nearby', () => {
    const { made, now, days } = refreezeWith(mosaic, () => []);
    expect([made, misplaced(days)]).toEqual([1, []]);
    expect(now.title).not.toBe(mosaic.title);
  });
});

test('the calendar of later years suits its dates, has no early repeat, and uses nearly every theme in a year', () => {
  const calendar = createCalendar(themes);
  const dates = Array.from({ length: 1500 }, (_, day) =>
    new Date(Date.UTC(2030, 0, day + 1)).toISOString().slice(0, 10),
  );
  const days = dates.flatMap((date) =>
    THEMED_KINDS.map((kind) => ({ date, title: calendar(date, kind).title })),
  );
  expect(misplaced(days)).toEqual([]);
  expect(new Set(days.slice(0, 730).map(({ title }) => title)).size).toBeGreaterThan(themes.length * 0.9);
});

test.each(THEMED_KINDS)('daily --kind %s prints a frozen day, and works out a later one', async (kind) => {
  const puzzleOn = async (date) =>
    parsePuzzle((await wordtrail(['daily', '--kind', kind, '--date', date])).stdout);
  expect(await puzzleOn('2026-12-25')).toEqual(puzzleOfDay(storedOn('2026-12-25', kind)));
  const later = await puzzleOn('2031-05-04');
  expect(themeProblems(createCalendar(themes)('2031-05-04', kind), wayOf(kind), later, rude)).toEqual([]);
  const json = await ask(['daily', '--kind', kind, '--date', '2031-05-04']);
  expect([json.rows.flat(), json.words.length]).toEqual([later.grid.tiles, later.targets.length]);
});
