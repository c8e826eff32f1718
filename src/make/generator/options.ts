import { DIRECTIONS, STEPS, type Direction } from '../../core/puzzle/directions.ts';
import { letteringOf, readsFromRight, tilesOf, type Lettering } from '../../core/puzzle/lettering.ts';
import { MAX_BOARD_SIDE } from '../../core/puzzle/limits.ts';
import { isMosaic, type Puzzle, type Target } from '../../core/puzzle/puzzle.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import { BLOCKED } from '../../core/puzzle/tile.ts';
import { shapeOf, type Shape } from '../../core/puzzle/shapes.ts';

export { SHAPES, type Shape } from '../../core/puzzle/shapes.ts';

export const MAX_CLASS_SET = 40;

/** The share of a mosaic that must stay open. Beyond it, the blocked cells are no longer corners. */
export const LEAST_OPEN = 2 / 3;

export const LEVEL_NAMES = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export const LEVELS: Record<Level, readonly Direction[]> = {
  easy: ['E', 'S'],
  medium: ['E', 'SE', 'S', 'NE'],
  hard: DIRECTIONS,
};

/** Directions are chosen as for English. For words that are read from the right, left and right change places. */
export function asRead(ways: readonly Direction[], list: Pick<Puzzle, 'targets'>): readonly Direction[] {
  if (!readsFromRight(list)) return ways;
  const mirrors = (a: Direction, b: Direction) => STEPS[a][0] === STEPS[b][0] && STEPS[a][1] === -STEPS[b][1];
  return DIRECTIONS.filter((way) => ways.some((other) => mirrors(way, other)));
}

export interface Size {
  readonly height: number;
  readonly width: number;
}

export interface MakeRequest extends Lettering {
  /** A mosaic heeds no paths, directions, shape, message or decoys. */
  readonly kind?: Puzzle['kind'];
  readonly title: string;
  /** Of a mosaic, the clue. */
  readonly description?: string;
  readonly targets: readonly Target[];
  readonly size: Size | 'smallest';
  readonly paths: Rules['paths'];
  /** The ways that straight words may run. Crooked words go any way. */
  readonly directions: readonly Direction[];
  readonly shape: Shape;
  readonly message: string;
  /** How many stretches of the filler begin a word and then fail it. */
  readonly decoys?: number;
  readonly seed: string;
  /** Keeps advice to what Change offers, which is no choice of shape, directions or smallest size. */
  readonly inChange?: boolean;
}

/** Asks for the same puzzle in a new grid, cut down to a longest side. */
export function requestFor(puzzle: Puzzle, seed: string, longestSide = MAX_BOARD_SIDE): MakeRequest {
  const { title, targets, grid, rules, directions, message } = puzzle;
  const size = { height: Math.min(grid.height, longestSide), width: Math.min(grid.width, longestSide) };
  const request = {
    title,
    targets,
    size,
    paths: rules.paths,
    directions,
    shape: shapeOf(grid),
    message,
    ...letteringOf(puzzle),
    seed,
  };
  if (!isMosaic(puzzle)) return request;
  // A mosaic keeps its size only while its words still fill it.
  const letters = targets.flatMap(({ text }) => tilesOf(text, request)).length;
  const isFull = letters === grid.tiles.filter((tile) => tile !== BLOCKED).length;
  const keepsSize =
    isFull && size.height * size.width === grid.tiles.length && letters >= grid.tiles.length * LEAST_OPEN;
  return { ...request, kind: 'mosaic', description: puzzle.description, size: keepsSize ? size : 'smallest' };
}

export const describeUnplaced = ({ target, reason }: { target: Target; reason: string }): string =>
  `"${target.text}" was not placed. ${reason}`;
