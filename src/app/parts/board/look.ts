import { rulesOfPlay } from '../../../core/game/kinds.ts';
import type { Grid } from '../../../core/puzzle/grid.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import type { Puzzle, PuzzleKind } from '../../../core/puzzle/puzzle.ts';

export type Look = 'dice' | 'print' | 'mosaic';

const MAX_DICE_SIDE = 8;
const MARK_COLOURS = 7;

export const isLarge = ({ height, width }: Grid): boolean => Math.max(height, width) > MAX_DICE_SIDE;

const diceOrPrint = ({ rules, grid }: Puzzle): Look =>
  rules.paths === 'crooked' && !isLarge(grid) ? 'dice' : 'print';

const LOOKS: Record<PuzzleKind, (puzzle: Puzzle) => Look> = {
  board: diceOrPrint,
  search: diceOrPrint,
  mosaic: () => 'mosaic',
};

export const lookOf = (puzzle: Puzzle): Look => LOOKS[puzzle.kind](puzzle);

/** A word that stays marked on the grid. */
export interface Mark {
  readonly path: Path;
  readonly colour: string;
  /** Shown by Solve, and not found by the player. */
  readonly missed?: boolean;
  readonly isKey?: boolean;
}

export const markColour = (index: number): string => `var(--mark-${index % MARK_COLOURS})`;

/** A mosaic has one colour for its key word and one for the rest. Other words take turns. */
export function wordColour(puzzle: Puzzle, word: string, index: number): string {
  const keyWord = rulesOfPlay(puzzle).keyWord(puzzle);
  if (keyWord === null) return markColour(index);
  return word === keyWord ? 'var(--key-word)' : 'var(--theme-word)';
}
