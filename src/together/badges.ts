// Badges are worked out from all that the player's records hold, so play from before there were badges counts.
import { dateIn, highest, rarityOf, type DailyResults } from '../core/game/daily.ts';
import type { Game } from '../core/game/game.ts';
import { greater, unionBy } from '../core/game/joining.ts';
import { rulesOfPlay } from '../core/game/kinds.ts';
import { shareOfPar, type Mode, type Played } from '../core/game/played.ts';
import type { Records } from '../core/game/records.ts';
import { isComplete, starsOfDaily, statisticsOf } from '../core/game/statistics.ts';
import { countLetters } from '../core/puzzle/spelling.ts';
import type { Tally } from './tally.ts';

export interface Past {
  readonly records: Records;
  readonly results: DailyResults;
  readonly history: readonly Played[];
  readonly tally: Tally;
  readonly games: readonly Game[];
}

const sum = (numbers: Iterable<number>) => [...numbers].reduce((all, each) => all + each, 0);
const most = (numbers: number[]) => numbers.reduce((best, each) => Math.max(best, each), 0);

/** A game's rarest word is a bonus word if it had any, and a bonus word beats every common one. */
function rarestIn(games: readonly { rarest: string; bonus: number }[]): string {
  const withBonus = games.filter(({ rarest, bonus }) => rarest && bonus > 0);
  return highest(
    (withBonus.length > 0 ? withBonus : games).map(({ rarest }) => rarest),
    rarityOf,
  );
}

export function achievementsOf({ records, results, history, tally, games }: Past, today: string) {
  const daily = statisticsOf(records, results, today);
  const others = history.filter(({ game }) => !results[game]);
  const stored = games
    .filter(({ id, match }) => !results[id] && match?.against !== 'table')
    .map(({ id, puzzle, found }) => ({
      id,
      isListed: rulesOfPlay(puzzle).listed,
      words: found.flatMap((each) =>
        each.hinted || each.revealed || each.waiting || each.spare ? [] : each.word,
      ),
    }));
  // A game that is both stored and in the history counts once.
  const words = new Map<string, number>();
  for (const each of others) words.set(each.game, each.words + (words.get(each.game) ?? 0));
  for (const each of stored) words.set(each.id, Math.max(each.words.length, words.get(each.id) ?? 0));
  const longest = highest(
    [
      daily.longest,
      ...others.map((each) => each.longest),
      ...stored.flatMap((each) => (each.isListed ? [] : each.words)),
    ],
    countLetters,
  );

  const finished = Object.keys(results).filter((id) => isComplete(results[id]));
  const perDay = new Map<string | undefined, number>();
  for (const id of finished) perDay.set(dateIn(id), 1 + (perDay.get(dateIn(id)) ?? 0));
  const unhelped = history.filter(({ assisted }) => !assisted);
  const inMode = (...modes: Mode[]) => history.filter(({ mode }) => modes.includes(mode));
  const rounds = new Set([
    ...inMode('timed', 'sprint', 'dash').map(({ game }) => game),
    ...games.flatMap(({ id, round }) => (round?.seconds && round.result?.score ? id : [])),
  ]);
  const bestOn = (clock: 'sprint' | 'dash') =>
    most([
      ...records.bests.flatMap(({ category, score, assisted }) =>
        !assisted && typeof category !== 'string' && category.clock === clock ? score : [],
      ),
      ...unhelped.flatMap(({ mode, value }) => (mode === clock ? value : [])),
    ]);
  const beaten = tally.flatMap(({ helped, against, results: met }) =>
    met.flatMap(({ id, ending }) =>
      helped || ending !== 'won' ? [] : against === 'computer' ? id : against,
    ),
  );
  const winsOver = (who: string) => beaten.filter((each) => each === who).length;
  return {
    ...daily,
    words: daily.words + sum(words.values()),
    longest,
    letters: countLetters(longest),
    rarest: rarestIn([...Object.values(results), ...others]),
    bonus: sum([...Object.values(results), ...others].map(({ bonus }) => bonus)),
    mostInADay: most([...perDay.values()]),
    mosaics:
      finished.filter((id) => id.endsWith('mosaic')).length +
      records.finished.filter((mark) => mark.endsWith(':mosaic')).length,
    themes: new Set(records.finished.map((mark) => mark.split(':')[0])).size,
    rounds: Math.max(rounds.size, records.bests.length),
    pars: unhelped.filter((each) => shareOfPar(each) >= 1).length,
    doublePars: unhelped.filter((each) => each.measure === 'points' && shareOfPar(each) >= 2).length,
    threeStars: [...Object.values(results).map(starsOfDaily), ...others.map(({ stars }) => stars)].filter(
      (stars) => stars === 3,
    ).length,
    sprint: bestOn('sprint'),
    dash: bestOn('dash'),
    friends: winsOver('friends'),
    squirrel: winsOver('squirrel'),
    hare: winsOver('hare'),
    falcon: winsOver('falcon'),
  };
}

export type Achievements = ReturnType<typeof achievementsOf>;

/** What each badge counts, and how much of that it takes. The ids are stored. */
export const BADGES = {
  'first-word': ['words', 1],
  collector: ['words', 500],
  library: ['words', 5000],
  stretch: ['letters', 7],
  'long-shot': ['letters', 9],
  treasure: ['bonus', 50],
  kindling: ['bestStreak', 3],
  week: ['bestStreak', 7],
  month: ['bestStreak', 30],
  year: ['bestStreak', 365],
  'full-day': ['mostInADay', 3],
  mosaics: ['mosaics', 5],
  explorer: ['themes', 10],
  'first-round': ['rounds', 1],
  regular: ['rounds', 50],
  par: ['pars', 1],
  'double-par': ['doublePars', 1],
  stars: ['threeStars', 10],
  sprinter: ['sprint', 25],
  dasher: ['dash', 5000],
  friends: ['friends', 1],
  squirrel: ['squirrel', 1],
  hare: ['hare', 1],
  falcon: ['falcon', 1],
} as const satisfies Record<string, [keyof Achievements, number]>;

export type BadgeId = keyof typeof BADGES;
export const BADGE_IDS = Object.keys(BADGES) as BadgeId[];

export const isForStreak = (id: BadgeId): boolean => BADGES[id][0] === 'bestStreak';

export const badgesFor = (achievements: Achievements): BadgeId[] =>
  BADGE_IDS.filter((id) => achievements[BADGES[id][0]] >= BADGES[id][1]);

/** When a badge was given, and the key of the result that announces it, if any does. */
export interface Award {
  readonly id: string;
  readonly at: number;
  readonly on: string;
}

export const mergeAwards = (a: readonly Award[], b: readonly Award[]): Award[] =>
  unionBy(
    a,
    b,
    ({ id }) => id,
    (x, y) => greater(x, y, ({ at }) => -at),
  );
