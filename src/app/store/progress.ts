// What a result adds to the player's history, stars and badges.
import { t } from '@lingui/core/macro';
import { calendarDate } from '../../core/game/calendar.ts';
import { countsForStreak, dailyDateOf, dailyResultOf } from '../../core/game/daily.ts';
import type { Play } from '../../core/game/play.ts';
import { keyOf, mergePlayed, modeOf } from '../../core/game/played.ts';
import { isUnderway } from '../../core/game/round.ts';
import { standingOf } from '../../core/game/standing.ts';
import { streakUpTo } from '../../core/game/streak.ts';
import { achievementsOf, BADGE_IDS, BADGES, badgesFor, isForStreak } from '../../together/badges.ts';
import { rate } from '../../together/par.ts';
import { GAME, GAMES, monthOf, ONLY, RECORDS, RESULTS } from '../shelf/play-kinds.ts';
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

/** A streak grows with the day's first word, so its badge comes then, whether or not a result follows. */
export async function awardStreak({ shelf, platform, get, change }: Core, { game }: Play): Promise<void> {
  const [date, records] = [dailyDateOf(game), (await shelf.get(RECORDS, ONLY))?.value];
  // An earlier day's streak is old news, unless that day's puzzle was in hand over midnight.
  if (
    !date ||
    !records ||
    !countsForStreak(date, todayOn(platform), calendarDate(get().play.openedAt, platform.minutesAheadOfUtc()))
  )
    return;
  const days = streakUpTo(records, date);
  const id = BADGE_IDS.find((each) => isForStreak(each) && BADGES[each][1] === days);
  if (!id || (await shelf.get(AWARDS, ONLY))?.value.some((award) => award.id === id)) return;
  const isKept = await shelf.put(AWARDS, ONLY, [{ id, at: platform.now(), on: keyOf(game) }]);
  const { play, outcomes } = get();
  // The last word leads to the result, which announces the badge itself.
  if (isKept && play.game.id === game.id && !outcomes.some(({ kind }) => kind === 'finished'))
    change({ outcomes: [{ kind: 'note', text: t`That makes a ${days}-day streak, and earns a badge!` }] });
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
  const wasRead = (await shelf.get(AWARDS, ONLY))?.value.some(({ id }) => id === 'first-word');
  const { achievements, awards } = await readProgress(core, !wasRead);
  const fresh = badgesFor(achievements).filter((id) => !awards.some((award) => award.id === id));
  if (fresh.length > 0)
    await shelf.put(
      AWARDS,
      ONLY,
      // A streak that was not greeted on its day is no news now.
      fresh.map((id) => ({ id, at, on: isForStreak(id) ? '' : key })),
    );
}
