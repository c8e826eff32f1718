// What a result adds to the player's history, stars and badges.
import { dailyDateOf, dailyResultOf } from '../../core/game/daily.ts';
import type { Play } from '../../core/game/play.ts';
import { keyOf, mergePlayed, modeOf } from '../../core/game/played.ts';
import { isUnderway } from '../../core/game/round.ts';
import { standingOf } from '../../core/game/standing.ts';
import { achievementsOf, badgesFor } from '../../together/badges.ts';
import { rate } from '../../together/par.ts';
import { GAME, GAMES, monthOf, ONLY, RESULTS } from '../shelf/play-kinds.ts';
import { AWARDS, HISTORY } from '../shelf/progress-kinds.ts';
import type { RecordKind } from '../shelf/record.ts';
import { TALLY } from '../shelf/together-kinds.ts';
import { todayOn, type Core } from './core.ts';
import { addToResult } from './daily.ts';

/** Reads every record that shows what the player has done. Stored games are the slowest, and can be left out. */
export async function readProgress({ shelf, get }: Core, withGames = true) {
  const all = async <T>(kind: RecordKind<T>, tag?: string) =>
    (await shelf.read(kind, await shelf.idsOf(kind, tag)).catch(() => shelf.peekAll(kind, tag))).map(
      ({ value }) => value,
    );
  const history = mergePlayed((await all(HISTORY)).flat());
  const results = Object.fromEntries((await all(RESULTS)).flatMap((month) => Object.entries(month)));
  const games = withGames ? (await all(GAME, GAMES.apartFromDailies)).map(({ game }) => game) : [];
  const [tally, awards] = [(await all(TALLY)).flat(), (await all(AWARDS)).flat()];
  const { records, today } = get().player;
  return {
    history,
    awards,
    achievements: achievementsOf({ records, results, history, tally, games }, today),
  };
}

/** Writes a result down. `isNews` is false if it is only being looked at. Doing so again changes nothing. */
export async function recordResult(core: Core, { game, goal }: Play, isNews: boolean): Promise<void> {
  const { puzzle, round, help, match } = game;
  // Those who share a screen at the table are not all this player.
  if (!goal || isUnderway(round) || match?.against === 'table') return;
  const { measure, value, par, stars } = rate(game, goal);
  // A game that ended on some other day must not pass for one of today's.
  if (!isNews && (round || help.solved || measure === 'seconds')) return;
  const own = game.found.filter(
    ({ word, hinted }) => !hinted && (round?.result?.words.includes(word) ?? true),
  );
  const { found, bonus, longest, rarest } = dailyResultOf(game, standingOf(puzzle, goal, own));
  const { shelf, platform } = core;
  const [key, at, date, words] = [keyOf(game), platform.now(), todayOn(platform), found + bonus];
  if (isNews && dailyDateOf(game)) void addToResult(core, game.id, { stars });
  if (words === 0) return;
  const { assisted } = round?.result ?? help;
  const about = { key, game: game.id, at, date, mode: modeOf(game), title: puzzle.title, assisted };
  await shelf.put(HISTORY, monthOf(date), [
    { ...about, measure, value, par, stars, words, bonus, longest, rarest },
  ]);

  // Games from before there was a history need only be gone through once.
  const { achievements, awards } = await readProgress(core, !(await shelf.get(AWARDS, ONLY)));
  const fresh = badgesFor(achievements).filter((id) => !awards.some((award) => award.id === id));
  if (fresh.length > 0)
    await shelf.put(
      AWARDS,
      ONLY,
      fresh.map((id) => ({ id, at, on: key })),
    );
}
