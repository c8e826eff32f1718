import type { Random } from '../../core/puzzle/random.ts';
import { reverseWord } from '../../core/puzzle/spelling.ts';
import { entryOf } from './draft.ts';

const MOST_TRIES = 5_000;

/** Whether a folded word is spelled by a stretch of another, read either way. */
export const liesInside = (word: string, outer: string): boolean =>
  word !== outer && (outer.includes(word) || outer.includes(reverseWord(word)));

export const areNested = (a: string, b: string): boolean => liesInside(a, b) || liesInside(b, a);

/** A shuffle in which an item with a handicap of 1 comes after all that have none. */
export const shuffleWithHandicap = <T>(
  random: Random,
  items: readonly T[],
  handicapOf: (item: T) => number,
): T[] =>
  items
    .map((item) => ({ item, rank: handicapOf(item) + random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** Picks words with exactly `letters` letters in all and none inside another, preferring earlier ones. */
export function wordsOfLength(words: readonly string[], letters: number): string[] | null {
  const lengths = words.map((word) => entryOf(word).length);
  // Bit n of sums[i] is set if some of the words from i on have n letters in all.
  const sums = [1n];
  for (const length of lengths.toReversed()) sums.unshift(sums[0]! | (sums[0]! << BigInt(length)));
  let tries = 0;

  function extend(chosen: string[], from: number, lacking: number): string[] | null {
    if (lacking === 0) return chosen;
    for (let i = from; i < words.length && tries++ < MOST_TRIES; i++) {
      const left = lacking - lengths[i]!;
      if (left < 0 || ((sums[i + 1]! >> BigInt(left)) & 1n) === 0n) continue;
      if (chosen.some((other) => areNested(words[i]!, other))) continue;
      const whole = extend([...chosen, words[i]!], i + 1, left);
      if (whole) return whole;
    }
    return null;
  }
  return extend([], 0, letters);
}
