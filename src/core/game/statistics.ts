import { dateIn, highest, type DailyResult, type DailyResults } from './daily.ts';
import { type Records } from './records.ts';
import { bestStreakOf, streakOn } from './streak.ts';

export const isComplete = (result: DailyResult | undefined): boolean =>
  result !== undefined && result.total > 0 && result.found === result.total;

export const shareOfGoal = (result: DailyResult | undefined): number =>
  result?.total ? result.found / result.total : 0;

/** A result from before there was par keeps the stars that it had: three for finishing, and one for 30%. */
export const starsOfDaily = (result: DailyResult): number =>
  Math.min(
    result.assisted ? 2 : 3,
    result.stars ?? (isComplete(result) ? 3 : Number(shareOfGoal(result) >= 0.3)),
  );

export function statisticsOf(records: Records, results: DailyResults, today: string) {
  const all = Object.values(results);
  const finished = Object.keys(results).filter((id) => isComplete(results[id]));
  return {
    daysFinished: new Set(finished.map(dateIn)).size,
    streak: streakOn(records, today),
    bestStreak: bestStreakOf(records),
    words: all.reduce((sum, { found, bonus }) => sum + found + bonus, 0),
    longest: highest(
      all.map(({ longest }) => longest),
      ({ length }) => length,
    ),
  };
}
