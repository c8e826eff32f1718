import type { Path } from './path.ts';

export interface Answer {
  /** Folded, and so the same by whichever path it is traced. */
  readonly word: string;
  /** As the word list or the puzzle's author spells it. */
  readonly spelling: string;
  readonly score: number;
  readonly path: Path;
  /** True of every target, and of every word in a list that has no commonness. */
  readonly common: boolean;
  /** Never true of a target, which is the author's own word. */
  readonly rude: boolean;
}

export interface Solution {
  /** Sorted by word, each word once. */
  readonly answers: readonly Answer[];
  /** Folded targets that are not in the grid. */
  readonly missing: readonly string[];
  /** Folded targets whose search was cut short. */
  readonly undecided: readonly string[];
  /** In a mosaic that is being played, the dictionary words that the grid also holds. */
  readonly spare?: readonly Answer[];
}
