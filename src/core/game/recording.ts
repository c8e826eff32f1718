import { countsForStreak, dailyDateOf, dailyResultOf } from './daily.ts';
import type { Transition } from './play.ts';
import { NO_RESULT, withBest, withDaily, withFinished, withResult, type Records } from './records.ts';
import { standingOf } from './standing.ts';
import { themeMarkOf } from './theme-games.ts';

/** The records with whatever a transition has earned: a best score, a day of the streak, a result. */
export function recordsAfter(
  before: Records,
  { play: { game, goal }, outcomes }: Transition,
  today: string,
  openedOn: string,
): Records {
  const date = dailyDateOf(game);
  let records = before;
  for (const outcome of outcomes) {
    if (outcome.kind === 'round-scored' && !game.match) {
      const { category, score, assisted } = outcome;
      records = withBest(records, { category, score, assisted, date: today });
    }
    const mark = outcome.kind === 'finished' && themeMarkOf(game.id);
    if (mark) records = withFinished(records, mark);
    if (outcome.kind === 'found' && !outcome.revealed && date && countsForStreak(date, today, openedOn))
      records = withDaily(records, date);
  }
  if (date === null || (game.found.length === 0 && !game.help.assisted)) return records;
  const { assisted, solved } = game.help;
  const result = goal
    ? dailyResultOf(game, standingOf(game.puzzle, goal, game.found))
    : { ...NO_RESULT, assisted, solved };
  return withResult(records, game.id, result);
}
