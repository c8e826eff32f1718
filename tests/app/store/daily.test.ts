import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { streakOn } from '../../../src/core/game/daily.ts';
import { resultOf } from '../../../src/core/game/result.ts';
import { statisticsOf, withSavedDailies } from '../../../src/core/game/statistics.ts';
import { selectGoal, selectStanding } from '../../../src/app/store/selectors.ts';
import { formatResult, streakThatDay } from '../../../src/app/screens/result/share-text.ts';
import { createStorage, openTab } from '../fake-platform.ts';
import { gridOf } from '../../helpers.ts';

async function visit(time, { offset = 0, ...options } = {}) {
  const tab = openTab({ onToday: true, clock: { now: Date.parse(time), offset }, ...options });
  await tab.started;
  await tab.solved();
  return tab;
}

async function open(tab, date, kind?) {
  await tab.openDaily(date, kind);
  await tab.solved();
}

const gameOf = (tab) => tab.get().play.game;
const playerOf = (tab) => tab.get().player;
const find = (tab, count = 1) =>
  selectGoal(tab.get())
    .needed.filter(({ word }) => !tab.words().includes(word))
    .slice(0, count)
    .forEach(({ path }) => tab.drag(...path));

describe('a visit', () => {
  test('opens first on the board of its own calendar day, the same in every time zone', async () => {
    const auckland = await visit('2027-03-13T11:00:00Z', { offset: 13 * 60 });
    const honolulu = await visit('2027-03-15T09:59:59Z', { offset: -10 * 60 });
    const later = await visit('2027-03-15T10:00:00Z', { offset: -10 * 60 });
    expect([auckland, honolulu, later].map((tab) => gameOf(tab).id.slice(-5))).toEqual([
      '03-14',
      '03-14',
      '03-15',
    ]);
    expect(gameOf(honolulu).puzzle).toEqual(gameOf(auckland).puzzle);
    expect(gameOf(later).puzzle.grid).not.toEqual(gameOf(auckland).puzzle.grid);
    expect([auckland.get().screen.firstVisit, auckland.listGames().length]).toEqual([true, 1]);
  });

  test('has a board on either side of the end of the frozen days', async () => {
    for (const date of ['2029-12-31', '2030-01-01']) {
      const tab = await visit(`${date}T12:00:00Z`);
      expect(gameOf(tab).id).toBe(`daily-${date}`);
      expect(selectGoal(tab.get()).needed.length).toBeGreaterThanOrEqual(20);
    }
  });

  test('gets a rolled board if the day’s cannot be downloaded', async () => {
    const tab = await visit('2027-01-04T12:00:00Z', {
      fetchText: () => Promise.reject(new Error('Offline')),
    });
    expect([gameOf(tab).origin, tab.get().screen.alert]).toEqual([
      'rolled',
      expect.stringMatching(/could not be downloaded/),
    ]);
  });

  test('on the next day goes on with a board that was begun, and otherwise opens the new one', async () => {
    const [begun, untouched] = [await visit('2027-01-04T12:00:00Z'), await visit('2027-01-04T12:00:00Z')];
    find(begun);
    const next = (tab) => visit('2027-01-05T08:00:00Z', { storage: tab.storage });
    const [resumed, fresh] = [await next(begun), await next(untouched)];
    expect([gameOf(resumed).id, playerOf(resumed).greetedOn]).toEqual(['daily-2027-01-04', '2027-01-04']);
    expect([gameOf(fresh).id, fresh.get().screen.firstVisit]).toEqual(['daily-2027-01-05', false]);
  });
});

describe('the streak', () => {
  test('is kept by any of the three, stands until a whole day is missed, and is not mended later', async () => {
    const storage = createStorage();
    for (const [day, kind] of [
      ['04', 'board'],
      ['05', 'search'],
      ['06', 'mosaic'],
    ]) {
      const tab = await visit(`2027-01-${day}T12:00:00Z`, { storage });
      await open(tab, `2027-01-${day}`, kind);
      find(tab);
    }
    const late = await visit('2027-01-08T12:00:00Z', { storage });
    await open(late, '2027-01-07');
    find(late);
    const { dailies } = playerOf(late).records;
    expect(['06', '07', '08'].map((day) => streakOn(`2027-01-${day}`, dailies))).toEqual([3, 3, 0]);
    expect(['05', '07'].map((day) => streakThatDay(`2027-01-${day}`, dailies))).toEqual([2, 0]);
    expect(statisticsOf(playerOf(late).records, '2027-01-08')).toMatchObject({
      streak: 0,
      bestStreak: 3,
      words: 4,
      daysFinished: 0,
    });
  });

  test.each([
    [2, ['2027-01-04']],
    [25 * 60, []],
  ])(
    'a board opened before midnight, and played %i minutes later, counts for %o',
    async (minutes, dailies) => {
      const tab = await visit('2027-01-04T23:59:00Z');
      tab.clock.now += minutes * 60_000;
      tab.checkDate();
      expect(playerOf(tab).today > '2027-01-04').toBe(true);
      find(tab);
      expect(playerOf(tab).records.dailies).toEqual(dailies);
    },
  );

  test('carries over from version 1, whose begun daily keeps its board', async () => {
    const storage = createStorage(JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8')));
    const tab = await visit('2026-03-15T12:00:00Z', { storage, newId: () => crypto.randomUUID() });
    const records = withSavedDailies(playerOf(tab).records, tab.listGames());
    expect(statisticsOf(records, '2026-03-15')).toMatchObject({ streak: 1, words: 1, longest: 'abet' });
    await open(tab, '2026-03-14');
    expect([gameOf(tab).puzzle.grid, tab.words()]).toEqual([gridOf('MBIF/ALET/VENI/YSHN'), ['ABET']]);
  });
});

test.each(['deleteGame', 'restart'])(
  'Solve on a daily is remembered through %s, and its words earn nothing',
  async (act) => {
    const tab = await visit('2027-01-04T12:00:00Z');
    tab.solve();
    tab[act]('daily-2027-01-04');
    await open(tab, '2027-01-04');
    find(tab, Infinity);
    expect(gameOf(tab).help.assisted).toBe(true);
    expect(playerOf(tab).records).toMatchObject({
      dailies: [],
      results: { 'daily-2027-01-04': { found: 0 } },
    });
  },
);

test('a shared result gives no word away, at any stage', async () => {
  const tab = await visit('2027-01-04T12:00:00Z');
  const { length } = selectGoal(tab.get()).needed;
  const shared = () => {
    const result = resultOf(gameOf(tab), selectGoal(tab.get()), selectStanding(tab.get()));
    return formatResult(gameOf(tab), result, '2027-01-04', 3, 'https://example.org/');
  };
  tab.clock.now += 65_000;
  find(tab);
  tab.enter('zzzz');
  expect(shared()).toMatch(
    /^Wordtrail · Mon,? 4 Jan\n🟩⬜{9}\n[\w ]+ 1\/\d+(\n⭐ the long one)?\n⏱️ 1:05 · 🎯 50%\n🔥 3-day streak\nhttps:\/\/example.org\/$/u,
  );
  find(tab, Infinity);
  tab.solve();
  expect(shared().split('\n').slice(1, 4)).toEqual([
    '🟩'.repeat(10),
    `Legend ${length}/${length} 🏁`,
    '⭐ the long one',
  ]);
  expect(shared()).not.toContain('assisted');
  expect(statisticsOf(playerOf(tab).records, '2027-01-04').daysFinished).toBe(1);
});
