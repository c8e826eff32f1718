// What Today, the calendar and the statistics all need to know about days.
import { plural, t } from '@lingui/core/macro';
import { addDays } from '../../../core/game/calendar.ts';
import type { GoalCount } from '../../../core/game/game.ts';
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
