import type { Cell } from '../../core/puzzle/grid.ts';
import type { Tile } from '../../core/puzzle/tile.ts';
import { stepsTo, type Frame, type Point } from './geometry.ts';

/**
 * What the player has put right in a picture. Each mend has a place, in shares of the picture's sides,
 * so that it outlasts a crop or a turn, which numbers the cells afresh.
 */
export interface Mends {
  readonly letters: readonly { readonly at: Point; readonly tile: Tile }[];
  /** The list as typed, the words that had been read by then, and the middle of their grid. */
  readonly list?: { readonly at: Point; readonly typed: string; readonly read: readonly string[] };
}

export const NO_MENDS: Mends = { letters: [] };

interface Size {
  readonly width: number;
  readonly height: number;
}

export const inShares = ({ x, y }: Point, { width, height }: Size): Point => ({
  x: x / width,
  y: y / height,
});

/** The cell that covers a mend's place, or -1. */
export const cellUnder = (at: Point, places: readonly Frame[], { width, height }: Size): Cell =>
  places.findIndex((place) => {
    const { x, y } = stepsTo(place, { x: at.x * width, y: at.y * height });
    return Math.max(Math.abs(x), Math.abs(y)) < 0.5;
  });

export function mendedCells(
  letters: Mends['letters'],
  places: readonly Frame[],
  size: Size,
): Map<Cell, Tile> {
  const tiles = new Map(letters.map(({ at, tile }) => [cellUnder(at, places, size), tile]));
  tiles.delete(-1);
  return tiles;
}

/** The typed list, less the words that are no longer read, and with those that are newly read. */
export function listNow({ typed, read }: NonNullable<Mends['list']>, words: readonly string[]): string {
  const kept = typed.split('\n').filter((line) => words.includes(line) || !read.includes(line));
  return [...kept, ...words.filter((word) => !read.includes(word) && !kept.includes(word))].join('\n');
}
