import { categoryKey, type Category } from './round.ts';

export interface Best {
  readonly category: Category;
  readonly score: number;
  readonly assisted: boolean;
  readonly date: string;
}

/** The furthest that a daily puzzle has got. It outlives the game, which can be restarted or deleted. */
export interface DailyResult {
  /** Goal words found unrevealed, and how many there are. */
  readonly found: number;
  readonly total: number;
  readonly bonus: number;
  readonly longest: string;
  readonly rarest: string;
  readonly assisted: boolean;
  readonly solved: boolean;
}

export interface Records {
  /** One for each category, with assisted rounds kept apart so that they never displace an honest score. */
  readonly bests: readonly Best[];
  /** The dates that count for a streak, in order. */
  readonly dailies: readonly string[];
  /** By the id of the game. */
  readonly results: Readonly<Record<string, DailyResult>>;
  /** The themes that have been finished, each in one way, as `cats:hard`. */
  readonly finished: readonly string[];
}

export const NO_RECORDS: Records = { bests: [], dailies: [], results: {}, finished: [] };

export const NO_RESULT: DailyResult = {
  found: 0,
  total: 0,
  bonus: 0,
  longest: '',
  rarest: '',
  assisted: false,
  solved: false,
};

export const bestFor = (records: Records, category: Category, assisted: boolean): Best | undefined =>
  records.bests.find(
    (best) => best.assisted === assisted && categoryKey(best.category) === categoryKey(category),
  );

// Each of these returns the same records if it has nothing to add, so that nothing is written.

export function withBest(records: Records, best: Best): Records {
  const standing = bestFor(records, best.category, best.assisted);
  if (best.score <= (standing?.score ?? 0)) return records;
  return { ...records, bests: [...records.bests.filter((other) => other !== standing), best] };
}

export const withDaily = (records: Records, date: string): Records =>
  records.dailies.includes(date) ? records : { ...records, dailies: [...records.dailies, date].sort() };

export const withFinished = (records: Records, mark: string): Records =>
  records.finished.includes(mark) ? records : { ...records, finished: [...records.finished, mark] };

export function withResult(records: Records, id: string, result: DailyResult): Records {
  const old = records.results[id] ?? NO_RESULT;
  const further = result.found - old.found || result.bonus - old.bonus || result.total - old.total;
  const [assisted, solved] = [old.assisted || result.assisted, old.solved || result.solved];
  if (further <= 0 && assisted === old.assisted && solved === old.solved) return records;
  const joined = { ...(further > 0 ? result : old), assisted, solved };
  return { ...records, results: { ...records.results, [id]: joined } };
}

export const mergeRecords = (records: Records, others: Records): Records =>
  Object.entries(others.results).reduce(
    (all, [id, result]) => withResult(all, id, result),
    others.dailies.reduce(
      withDaily,
      others.bests.reduce(withBest, others.finished.reduce(withFinished, records)),
    ),
  );
