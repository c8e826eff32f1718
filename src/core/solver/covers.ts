import { phrasesFrom, type Phrases } from '../dictionary/phrases.ts';
import type { Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Answer, Solution } from '../puzzle/solution.ts';
import { countLetters } from '../puzzle/spelling.ts';
import { CoverSearch, pathsOf, type Draft } from './covers-search.ts';

export interface Cover {
  /** Folded. */
  readonly words: string[];
  /** A path for each word. Together they use every cell. */
  readonly paths: Path[];
}

export interface Covers {
  /** The likeliest, up to the limit. */
  readonly covers: Cover[];
  /** How many were found, listed or not. */
  readonly total: number;
  /** Whether the search ran out of steps, so that there may be more. */
  readonly stoppedEarly: boolean;
}

const DEFAULT_LIMIT = 1_000;
/** Phrases have steps of their own, so that the general search cannot use them up. */
const PHRASE_STEPS = 5_000_000;
const GENERAL_STEPS = 30_000_000;

/**
 * The sets of `size` different answers that between them can use every cell that has a letter.
 * Known phrases come first, in their own word order; then sets with fewer rare words, then shorter ones.
 */
export function findCovers(
  puzzle: Puzzle,
  solution: Solution,
  size: 1 | 2 | 3,
  phrases: Phrases,
  { limit = DEFAULT_LIMIT }: { limit?: number } = {},
): Covers {
  const answers = solution.answers.toSorted((a, b) => costOf(a) - costOf(b));
  const search = new CoverSearch(puzzle, answers, size);
  const numbers = new Map(search.answers.map(({ word }, number) => [word, number]));
  const costs = search.answers.map(costOf);
  const keyOf = (set: readonly number[]) => set.reduce((key, number) => key * costs.length + number, 0);

  const known = new Map<number, Draft>();
  search.allow(PHRASE_STEPS);
  for (const words of phrasesFrom(phrases, size, (word) => numbers.has(word))) {
    const set = words.map((word) => numbers.get(word)!);
    const key = keyOf(set.toSorted((a, b) => b - a));
    const draft = known.has(key) ? undefined : search.cover(set);
    if (draft) known.set(key, draft);
  }

  let total = known.size;
  let best: { set: readonly number[]; draft: Draft; cost: number }[] = [];
  let tooCostly = Infinity;
  function trim(): void {
    best = best.sort((a, b) => a.cost - b.cost).slice(0, limit);
    tooCostly = best.at(-1)?.cost ?? 0;
  }
  search.allow(GENERAL_STEPS);
  search.forEachCover((set, draft) => {
    if (known.has(keyOf(set))) return;
    total++;
    const cost = set.reduce((sum, number) => sum + costs[number]!, 0);
    if (cost < tooCostly && best.push({ set, draft, cost }) > 2 * limit) trim();
  });
  trim();

  const covers = [...known.values(), ...best.map(({ draft }) => draft)].slice(0, limit).map(pathsOf);
  return { covers, total, stoppedEarly: search.stoppedEarly };
}

/** One rare word outweighs any number of letters. */
const costOf = ({ word, common }: Answer): number => (common ? 0 : 1_000) + countLetters(word);
