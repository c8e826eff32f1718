// What a player has achieved. It only ever grows, and outlives the games that it came from.
import { addDays } from './calendar.ts';
import { countsForStreak, dailyDateOf } from './daily.ts';
import { themeMarkOf } from './theme-games.ts';
import { greater, unionBy } from './joining.ts';
import type { Transition } from './play.ts';
import { categoryKey, type Category } from './round.ts';

export interface Best {
  readonly category: Category;
  readonly score: number;
  readonly assisted: boolean;
  readonly date: string;
}

/** The first and last of some days in a row that were all played. */
export type Streak = readonly [first: string, last: string];

export interface Records {
  /** One for each category, with assisted rounds kept apart so that they never displace an honest score. */
  readonly bests: readonly Best[];
  /** In order. Twenty years of play take a few of these, where a list of dates would slow every start. */
  readonly streaks: readonly Streak[];
  /** The themes that have been finished, each in one way, as `cats:hard`. */
  readonly finished: readonly string[];
}

export const NO_RECORDS: Records = { bests: [], streaks: [], finished: [] };

const keyOfBest = ({ category, assisted }: Pick<Best, 'category' | 'assisted'>): string =>
  `${categoryKey(category)} ${assisted}`;

export const bestFor = ({ bests }: Records, category: Category, assisted: boolean): Best | undefined =>
  bests.find((best) => keyOfBest(best) === keyOfBest({ category, assisted }));

function joinStreaks(streaks: readonly Streak[]): Streak[] {
  const joined: Streak[] = [];
  for (const [first, last] of streaks.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const before = joined.at(-1);
    if (!before || addDays(before[1], 1) < first) joined.push([first, last]);
    else if (last > before[1]) joined.splice(-1, 1, [before[0], last]);
  }
  return joined;
}

export const mergeRecords = (a: Records, b: Records): Records => ({
  bests: unionBy(a.bests, b.bests, keyOfBest, (x, y) =>
    greater(
      x,
      y,
      ({ score }) => score,
      ({ date }) => -Date.parse(date),
    ),
  ),
  streaks: joinStreaks([...a.streaks, ...b.streaks]),
  finished: unionBy(a.finished, b.finished, String),
});

/** Whatever a transition has earned: a best score, a day of the streak, a finished theme. Null if nothing. */
export function earnedBy(
  { play: { game }, outcomes }: Transition,
  today: string,
  openedOn: string,
): Records | null {
  const [date, mark] = [dailyDateOf(game), themeMarkOf(game.id)];
  const earned = outcomes.flatMap((outcome): Partial<Records>[] => {
    if (outcome.kind === 'round-scored' && outcome.score > 0 && !game.match) {
      const { category, score, assisted } = outcome;
      return [{ bests: [{ category, score, assisted, date: today }] }];
    }
    if (outcome.kind === 'finished' && mark) return [{ finished: [mark] }];
    const counts =
      outcome.kind === 'found' && !outcome.answer.revealed && date && countsForStreak(date, today, openedOn);
    return counts ? [{ streaks: [[date, date]] }] : [];
  });
  return earned.length > 0 ? earned.map((part) => ({ ...NO_RECORDS, ...part })).reduce(mergeRecords) : null;
}
