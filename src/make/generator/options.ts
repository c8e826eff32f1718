import { DIRECTIONS, STEPS, type Direction } from '../../core/puzzle/directions.ts';
import { letteringOf, readsFromRight, tilesOf, type Lettering } from '../../core/puzzle/lettering.ts';
import { MAX_BOARD_SIDE } from '../../core/puzzle/limits.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import type { Puzzle, PuzzleKind, Target } from '../../core/puzzle/puzzle.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import { shapeOf, type Shape } from '../../core/puzzle/shapes.ts';
import { BLOCKED } from '../../core/puzzle/tile.ts';

export type OnProgress = (fraction: number) => void;

interface Making {
  /** Whether it has a list of words to hide, and so may have a message. */
  readonly hasList: boolean;
  /** Whether its words take every cell, which calls for the maker, faults and fixes of a mosaic. */
  readonly wordsFillGrid: boolean;
  readonly recipeKind: 'search' | 'mosaic';
}

const MAKING: Record<PuzzleKind, Making> = {
  board: { hasList: false, wordsFillGrid: false, recipeKind: 'search' },
  search: { hasList: true, wordsFillGrid: false, recipeKind: 'search' },
  mosaic: { hasList: true, wordsFillGrid: true, recipeKind: 'mosaic' },
};

export const makingOf = ({ kind = 'search' }: Pick<MakeRequest, 'kind'>): Making => MAKING[kind];

export const MAX_CLASS_SET = 40;

/** The share of a mosaic's cells that must stay open, so that only its corners are blocked. */
export const LEAST_OPEN = 2 / 3;

export const LEVEL_NAMES = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export const LEVELS: Record<Level, readonly Direction[]> = {
  easy: ['E', 'S'],
  medium: ['E', 'SE', 'S', 'NE'],
  hard: DIRECTIONS,
};

/** Mirrors the directions, which are chosen as for English, if the words read from the right. */
export function asRead(ways: readonly Direction[], list: Pick<Puzzle, 'targets'>): readonly Direction[] {
  if (!readsFromRight(list)) return ways;
  const mirrors = (a: Direction, b: Direction) => STEPS[a][0] === STEPS[b][0] && STEPS[a][1] === -STEPS[b][1];
  return DIRECTIONS.filter((way) => ways.some((other) => mirrors(way, other)));
}

export interface Size {
  readonly height: number;
  readonly width: number;
}

export const sizeName = ({ height, width }: Size): string => `${height}×${width}`;

export interface MakeRequest extends Lettering {
  /** A mosaic ignores paths, directions, shape, message and decoys. */
  readonly kind?: PuzzleKind;
  readonly title: string;
  /** A mosaic's clue. */
  readonly description?: string;
  readonly targets: readonly Target[];
  readonly size: Size | 'smallest';
  readonly paths: Rules['paths'];
  /** The ways that straight words may run. Crooked words go any way. */
  readonly directions: readonly Direction[];
  readonly shape: Shape;
  readonly message: string;
  /** How many false starts of words to put in the filler. */
  readonly decoys?: number;
  readonly seed: string;
  /** Limits advice to what the Change screen offers: no shapes, directions or smallest size. */
  readonly inChange?: boolean;
}

/** Asks for the same puzzle in a new grid, cut down to a longest side. */
export function requestFor(puzzle: Puzzle, seed: string, longestSide = MAX_BOARD_SIDE): MakeRequest {
  const { kind, title, description, targets, grid, rules, directions, message } = puzzle;
  const size = { height: Math.min(grid.height, longestSide), width: Math.min(grid.width, longestSide) };
  const layout = { size, paths: rules.paths, directions, shape: shapeOf(grid) };
  const request = { title, targets, message, seed, ...layout, ...letteringOf(puzzle) };
  if (!makingOf(puzzle).wordsFillGrid) return request;
  // A mosaic keeps its size only while its words still fill it.
  const letters = targets.flatMap(({ text }) => tilesOf(text, request)).length;
  const isFull = letters === grid.tiles.filter((tile) => tile !== BLOCKED).length;
  const keepsSize =
    isFull && size.height * size.width === grid.tiles.length && letters >= grid.tiles.length * LEAST_OPEN;
  return { ...request, kind, description, size: keepsSize ? size : 'smallest' };
}

export interface Unplaced {
  readonly target: Target;
  /** Why it was left out, and what the author could do about it. */
  readonly reason: Note;
}

export const describeUnplaced = ({ target, reason }: Unplaced): Note =>
  note('not-placed', target.text, reason);
