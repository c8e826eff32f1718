import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, minutesToMidnight } from '../../../src/core/game/calendar.ts';
import { mergeRecords, NO_RECORDS } from '../../../src/core/game/records.ts';
import { formatReminder } from '../../../src/core/game/reminder.ts';
import { bestStreakOf, streakDay, streakOn } from '../../../src/core/game/streak.ts';

const day = (n) => addDays('2027-02-20', n);
/** Days are drawn with x for played. */
const recordsOf = (days) =>
  mergeRecords(NO_RECORDS, {
    ...NO_RECORDS,
    streaks: [...days].flatMap((mark, n) => (mark === 'x' ? [[day(n), day(n)]] : [])),
  });

test.each([
  ['xxxxxx..', 0],
  ['xxxxxxx..', 7],
  ['xxxxxxx.x', 8],
  ['xxxxxxx...', 0],
  ['xxxxxxxxxxxxxx..x', 1],
  ['xxxxxxx.xxxxxx.x', 1],
  ['xxxxxxx.xxxxxxx.x', 15],
])('on the last day of %s the streak is %i', (days, length) =>
  expect(streakOn(recordsOf(days), day(days.length - 1))).toBe(length),
);

test('today and the days to come are never rest days', () => {
  const stateOn = (n, today) => streakDay(recordsOf('xxxxxxx'), day(n), day(today)).state;
  expect([stateOn(7, 6), stateOn(7, 7), stateOn(7, 8)]).toEqual(['unplayed', 'unplayed', 'rest']);
});

test('the streak is what a walk through the days gives, however they are split between two devices', () => {
  const marks = fc.array(fc.constantFrom(...'aaaabbbb.'), { maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(marks, (days) => {
      const on = (device) => recordsOf(days.map((mark) => (mark === device ? 'x' : '.')));
      const records = mergeRecords(on('a'), on('b'));
      let [length, inARow, best] = [0, 0, 0];
      days.forEach((mark, n) => {
        const state = mark !== '.' ? 'played' : inARow >= 7 ? 'rest' : 'unplayed';
        inARow = state === 'played' ? inARow + 1 : 0;
        length = { played: length + 1, rest: length, unplayed: 0 }[state];
        best = Math.max(best, length);
        expect(streakDay(records, day(n), day(99))).toMatchObject({ state, length });
      });
      expect(bestStreakOf(records)).toBe(best);
    }),
  );
});

test.each([
  ['00:00:00', 0, 1440],
  ['23:59:30', 0, 1],
  ['12:00:00', 330, 390],
  ['02:00:00', -300, 180],
])('at %s UTC, %i minutes ahead, midnight is %i minutes off', (time, offset, minutes) =>
  expect(minutesToMidnight(Date.parse(`2027-01-04T${time}Z`), offset)).toBe(minutes),
);

test('a reminder repeats from the player’s tomorrow at a local time, in lines that a calendar can read', () => {
  const title = `Слова; слова, ${'слова '.repeat(12)}`;
  const reminder = { time: '07:30', title, link: 'https://example.org/#/today' };
  const text = formatReminder(reminder, Date.parse('2027-01-04T20:00:00Z'), 13 * 60);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(text.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTAMP:20270104T200000Z',
      'DTSTART:20270106T073000',
      'RRULE:FREQ=DAILY',
      `SUMMARY:Слова\\; слова\\, ${'слова '.repeat(12)}`,
    ]),
  );
});
