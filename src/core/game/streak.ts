// The streak and its rest days. Both are derived from the days played, so there is nothing more to store or merge.
import { addDays, daysBetween } from './calendar.ts';
import type { Records } from './records.ts';

/** This many days of play in a row earn a rest day. Only one is held at a time. */
export const DAYS_FOR_A_REST = 7;

export interface StreakDay {
  /** A rest day is a missed day that the streak has crossed. It adds nothing to the length. */
  readonly state: 'played' | 'rest' | 'unplayed';
  /** The days played in the streak that stands at the end of this day. */
  readonly length: number;
  /** Days still to play for a rest day, or 0 if one is in hand. */
  readonly toRest: number;
}

const NO_STREAK: StreakDay = { state: 'unplayed', length: 0, toRest: DAYS_FOR_A_REST };

const rest = ({ length, toRest }: StreakDay): StreakDay =>
  toRest === 0 ? { ...NO_STREAK, state: 'rest', length } : NO_STREAK;

/** The streak on each run's last day, for the days played up to `date`. */
function runsUpTo({ streaks }: Records, date: string): [last: string, day: StreakDay][] {
  const runs: [string, StreakDay][] = [];
  for (const [first, end] of streaks) {
    if (first > date) break;
    const last = end < date ? end : date;
    const before = runs.at(-1);
    const carried = before && daysBetween(before[0], first) === 2 ? rest(before[1]).length : 0;
    const days = daysBetween(first, last) + 1;
    runs.push([
      last,
      { state: 'played', length: carried + days, toRest: Math.max(0, DAYS_FOR_A_REST - days) },
    ]);
  }
  return runs;
}

/** Today is not missed until it is over, so until it is played it has yesterday's streak. */
export function streakDay(records: Records, date: string, today: string): StreakDay {
  const run = runsUpTo(records, date).at(-1);
  if (!run) return NO_STREAK;
  const [last, day] = run;
  if (last === date) return day;
  if (date > today) return NO_STREAK;
  if (date === today) return { ...streakDay(records, addDays(date, -1), today), state: 'unplayed' };
  return daysBetween(last, date) === 1 ? rest(day) : NO_STREAK;
}

/** The length of the streak on a day, or 0 if that day was not played. */
export function streakUpTo(records: Records, date: string): number {
  const { state, length } = streakDay(records, date, date);
  return state === 'played' ? length : 0;
}

export const streakOn = (records: Records, today: string): number => streakDay(records, today, today).length;

export const bestStreakOf = (records: Records): number =>
  Math.max(0, ...runsUpTo(records, records.streaks.at(-1)?.[1] ?? '').map(([, { length }]) => length));
