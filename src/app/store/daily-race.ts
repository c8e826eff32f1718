// A race on one of today's puzzles is that day's game too. It loads when first needed.
import { dailyResultOf, type DailyKind } from '../../core/game/daily.ts';
import type { Game } from '../../core/game/game.ts';
import { kindOf } from '../../core/game/kinds.ts';
import { joinProgress } from '../../core/game/merge.ts';
import { withDaily, withResult } from '../../core/game/records.ts';
import { sameAnswers } from '../../core/game/same.ts';
import { standingOf, type Goal } from '../../core/game/standing.ts';
import { nameDay } from '../../core/puzzle/daily-days.ts';
import type { Core } from './core.ts';
import { loadDaily } from './daily.ts';

/** Gives the words of a race that is over to today's puzzle, if it is that. Returns its kind if it counts. */
export async function countForToday(core: Core, race: Game, goal: Goal): Promise<DailyKind | null> {
  const { get, sync, games, savedPlayer } = core;
  const { today } = get().player;
  const { name: kind, listed, wordsPerHint } = kindOf(race.puzzle);
  const hasOwnWord = race.found.some(({ spare, revealed }) => !spare && !revealed);
  // The title spares every other race a download.
  if (!listed || race.origin === 'daily' || !hasOwnWord || !race.puzzle.title.endsWith(nameDay(today)))
    return null;
  const offered = await loadDaily(core, today, kind);
  if (!sameAnswers(offered.puzzle, race.puzzle)) return null;

  const { records } = get().player;
  const resultIn = (game: Game) => dailyResultOf(game, standingOf(game.puzzle, goal, game.found));
  if (resultIn(race).found <= (records.results[offered.id]?.found ?? 0)) return kind;
  // To have seen the board is no help in a daily.
  const { help } = race;
  const assisted = help.assisted && (help.solved || (wordsPerHint === null && help.hints.length > 0));
  const stored = games.takeUp(offered.id);
  const daily = stored && sameAnswers(stored.puzzle, offered.puzzle) ? stored : offered;
  const joined = joinProgress(daily, { ...race, round: null, match: undefined, help: { ...help, assisted } });
  const { goalFound, goalTotal } = standingOf(joined.puzzle, goal, joined.found);
  games.save(joined, { found: goalFound, total: goalTotal });
  sync({
    records: savedPlayer.saveRecords(withResult(withDaily(records, today), joined.id, resultIn(joined))),
  });
  return kind;
}
