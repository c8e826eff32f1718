import { addDays } from './calendar.ts';
import { highest, rarityOf, streakOn } from './daily.ts';
import type { SavedGame } from './game.ts';
import { NO_RESULT, withResult, type DailyResult, type Records } from './records.ts';

/** Dailies played before results were recorded are known only by their saved games. */
export const withSavedDailies = (records: Records, games: readonly SavedGame[]): Records =>
  games
    .filter(({ game }) => game.origin === 'daily' && game.found.length > 0 && !records.results[game.id])
    .reduce((all, { game, tally }) => {
      const found = tally?.found ?? 0;
      const longest = highest(
        game.found.map(({ word }) => word.toLowerCase()),
        ({ length }) => length,
      );
      const { assisted } = game.help;
      return withResult(all, game.id, {
        ...NO_RESULT,
        ...tally,
        bonus: game.found.length - found,
        longest,
        assisted,
      });
    }, records);

export const isComplete = (result: DailyResult | undefined): boolean =>
  result !== undefined && result.total > 0 && result.found === result.total;

export const shareOfGoal = (result: DailyResult | undefined): number =>
  result?.total ? result.found / result.total : 0;

export function statisticsOf({ dailies, results }: Records, today: string) {
  const all = Object.values(results);
  const finished = Object.keys(results).filter((id) => isComplete(results[id]));
  const lastOfRun = dailies.filter((date, i) => dailies[i + 1] !== addDays(date, 1));
  return {
    daysFinished: new Set(finished.flatMap((id) => /\d{4}-\d\d-\d\d/.exec(id) ?? [])).size,
    streak: streakOn(today, dailies),
    bestStreak: Math.max(0, ...lastOfRun.map((date) => streakOn(date, dailies))),
    words: all.reduce((sum, { found, bonus }) => sum + found + bonus, 0),
    longest: highest(
      all.map(({ longest }) => longest),
      ({ length }) => length,
    ),
    rarest: highest(
      all.map(({ rarest }) => rarest),
      rarityOf,
    ),
  };
}
