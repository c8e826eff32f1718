import { DIRECTIONS, type Direction } from './directions.ts';
import type { Grid } from './grid.ts';
import type { Language } from './languages.ts';
import { DICTIONARY_RULES, TARGET_RULES, type Rules } from './rules.ts';
import type { Scoring } from './scoring.ts';
import { fold } from './spelling.ts';

export interface Target {
  /** The word or phrase as its author spelled it, on one line. */
  readonly text: string;
  /** One line, or empty. */
  readonly clue: string;
  /** Kept from the player until found: its clue, or else its length, shows in its place. */
  readonly hidden: boolean;
}

export interface Puzzle {
  /**
   * In a mosaic the targets fill the grid, one to a cell, and are all hidden. The first is the key word,
   * and the description is the clue. Ask `isMosaic`, which also weighs the rules.
   */
  readonly kind?: 'mosaic';
  /** One line. */
  readonly title: string;
  readonly description: string;
  readonly grid: Grid;
  readonly rules: Rules;
  /** The words to find, no two alike once folded. With none, the words come from a dictionary. */
  readonly targets: readonly Target[];
  readonly language: Language;
  readonly scoring: Scoring;
  /** Whether proper names count as dictionary words. */
  readonly names: boolean;
  /** The ways that the author lets straight targets run, in the order of DIRECTIONS. It never limits a player. */
  readonly directions: readonly Direction[];
  /** What the cells left over by the targets spell, on one line, or empty. */
  readonly message: string;
}

/** All that decides what a path spells. */
export type Board = Pick<Puzzle, 'grid' | 'rules' | 'language'>;

export type PuzzleParts = Partial<Omit<Puzzle, 'rules'>> & {
  readonly grid: Grid;
  readonly rules?: Partial<Rules>;
};

/** Fills in whatever is not stated. A grid with targets is straight, unless it is a mosaic; any other is crooked. */
export function createPuzzle({ kind, rules, targets = [], ...parts }: PuzzleParts): Puzzle {
  const usualRules = targets.length > 0 ? TARGET_RULES : DICTIONARY_RULES;
  const puzzle: Puzzle = {
    title: '',
    description: '',
    language: 'en',
    scoring: 'standard',
    names: false,
    directions: DIRECTIONS,
    message: '',
    ...parts,
    targets: distinctTargets(targets, parts.language ?? 'en'),
    rules: { ...usualRules, ...(kind && { paths: 'crooked' }), ...rules },
  };
  if (!kind || !isMosaic({ ...puzzle, kind })) return puzzle;
  return { ...puzzle, kind, targets: puzzle.targets.map((target) => ({ ...target, hidden: true })) };
}

/** A mosaic that loses its words, or is given other rules, is an ordinary puzzle. */
export const isMosaic = ({ kind, rules, targets }: Puzzle): boolean =>
  kind === 'mosaic' && rules.paths === 'crooked' && !rules.revisit && targets.length > 0;

export const createTarget = (text: string, clue = '', hidden = false): Target => ({ text, clue, hidden });

export const hasTargets = (puzzle: Puzzle): boolean => puzzle.targets.length > 0;

/** Keeps the first of each word, with the first clue that any of its repeats has. */
export function distinctTargets(targets: readonly Target[], language: Language = 'en'): Target[] {
  const byWord = new Map<string, Target>();
  for (const target of targets) {
    const word = fold(target.text, language);
    const first = byWord.get(word) ?? target;
    byWord.set(word, { ...first, clue: first.clue || target.clue });
  }
  return [...byWord.values()];
}
