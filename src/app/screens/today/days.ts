// What Today, the calendar and the statistics all need to know about days.
import { plural, t } from '@lingui/core/macro';
import { addDays } from '../../../core/game/calendar.ts';
import type { GoalCount } from '../../../core/game/game.ts';
import type { Records } from '../../../core/game/records.ts';
import { streakDay } from '../../../core/game/streak.ts';
import { FIRST_DAY } from '../../../core/puzzle/daily-days.ts';
import { formatDate } from '../../parts/dates.ts';
import type { State } from '../../store/state.ts';

export const daysFrom = (first: string, length: number): string[] =>
  Array.from({ length }, (_, i) => addDays(first, i));

/** From Monday to Sunday, which is the order in which the daily board grows. */
export const weekOf = (date: string): string[] =>
  daysFrom(addDays(date, 1 - (new Date(date).getUTCDay() || 7)), 7);

export const dayName = (date: string): string =>
  formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });

/** The calendar reaches back to the first stored puzzles, or further if the player's own days do. */
export const selectFirstDay = ({ player: { today, records } }: State): string =>
  [FIRST_DAY, today, records.streaks[0]?.[0] ?? today].sort()[0] ?? today;

export const describeCount = ({ found, total }: GoalCount, assisted = false): string =>
  assisted
    ? t`${found} of ${plural(total, { one: '# word', other: '# words' })}, with help`
    : t`${found} of ${plural(total, { one: '# word', other: '# words' })}`;

export function describeStreak(records: Records, today: string): string {
  const { state, length, toRest } = streakDay(records, today, today);
  if (length === 0) return t`Find a word to start a streak.`;
  if (state === 'played')
    return toRest === 0
      ? t`Today counts, and you have a rest day in hand.`
      : plural(toRest, {
          one: 'Today counts. # more day earns a rest day.',
          other: 'Today counts. # more days earn a rest day.',
        });
  if (toRest === 0) return t`Find a word to add to your streak. You have a rest day in hand.`;
  return streakDay(records, addDays(today, -1), today).state === 'rest'
    ? t`Yesterday was your rest day. Find a word to keep your streak.`
    : t`Find a word to keep your streak.`;
}
