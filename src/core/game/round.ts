import { DICE } from '../puzzle/dice.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { scoreLength } from '../puzzle/scoring.ts';
import { countLetters } from '../puzzle/spelling.ts';
import type { BoardChoice } from './settings.ts';

/** All that two rounds must share for their scores to be compared. */
export interface RoundRules extends BoardChoice {
  readonly clock: NonNullable<BoardChoice['clock']>;
  /** The name of the player's own word list, if one was in use. */
  readonly list: string | null;
}

/** A string is a label stored by version 1, which does not say what its rules were. */
export type Category = RoundRules | string;

export interface RoundResult {
  /** Those submitted in time. */
  readonly words: readonly string[];
  /** Null until the dictionary has judged them. */
  readonly score: number | null;
  readonly assisted: boolean;
}

export interface Round {
  /** On the clock at the start. Null in a race, which has no time limit. */
  readonly seconds: number | null;
  /** Null in a match, whose score is compared with no other round's. */
  readonly category: Category | null;
  /** Null until the round is over. */
  readonly result: RoundResult | null;
}

export const SPRINT_SECONDS = 30;
export const DASH_SECONDS = 80;

export const createRound = (category: RoundRules): Round => ({
  seconds:
    typeof category.clock === 'number'
      ? category.clock * 60
      : { sprint: SPRINT_SECONDS, dash: DASH_SECONDS }[category.clock],
  category,
  result: null,
});

export const isUnderway = (round: Round | null): round is Round & { result: null } => round?.result === null;

export const isSprint = ({ category }: Round): boolean =>
  typeof category !== 'string' && category?.clock === 'sprint';

/** In a sprint: a second for each letter, and one for each point. */
export const secondsBought = (word: string, scoring: Puzzle['scoring']): number =>
  countLetters(word) + scoreLength(countLetters(word), scoring);

/** The `playedMs` at which the round ends. */
export function deadlineOf(
  round: Round,
  found: readonly { word: string; hinted?: true; revealed?: true }[],
  scoring: Puzzle['scoring'],
): number {
  const earned = isSprint(round) ? found.filter(({ hinted, revealed }) => !hinted && !revealed) : [];
  const bought = earned.reduce((sum, { word }) => sum + secondsBought(word, scoring), 0);
  return ((round.seconds ?? Infinity) + bought) * 1000;
}

/** Equal for categories that are the same game, however they were chosen. */
export function categoryKey(category: Category): string {
  if (typeof category === 'string') return category;
  const { dice, language, quality, min, clock, list } = category;
  const set = typeof dice === 'string' ? DICE[dice] : { ...DICE.modern, side: 0 };
  const { height, width } = typeof dice === 'string' ? { height: set.side, width: set.side } : dice;
  // Only English is rolled with a set's own dice. Elsewhere, a set is only its size and its scoring.
  const faces = language === 'en' && typeof dice === 'string' ? dice : null;
  return JSON.stringify([height, width, faces, set.scoring, min ?? set.min, language, quality, clock, list]);
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
