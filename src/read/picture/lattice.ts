import type { Blob } from './blobs.ts';
import { lengthOf, median, minus, range, stepsTo, type Frame, type Point } from './geometry.ts';

export interface Place extends Frame {
  /** What was seen there, unless the letter is missing or has run into something. */
  readonly blob: Blob | undefined;
}

/** Letter-sized things in rows and columns. */
export interface Lattice {
  readonly rows: number;
  readonly columns: number;
  /** In reading order. */
  readonly places: readonly Place[];
  /** The usual size of a blob. */
  readonly size: number;
  /** How much it looks like a puzzle's grid: its cell count, less for each irregularity. */
  readonly score: number;
  /** The blobs are tiles or ruled squares, with the letters inside them. */
  readonly ofTiles: boolean;
}

export interface SeenLattice extends Lattice {
  /** The blobs are lighter than their background. */
  readonly light: boolean;
  /** Some are the other way about, as the found letters of a game are. */
  readonly isMixed?: boolean;
}

export const covers = ({ places }: Lattice, point: Point): boolean =>
  places.some((place) => {
    const { x, y } = stepsTo(place, point);
    return Math.abs(x) < 0.6 && Math.abs(y) < 0.6;
  });

/** The usual distances between columns and between rows. */
export const pitchesOf = (places: readonly Frame[]): [number, number] => [
  median(places.map(({ across }) => lengthOf(across))),
  median(places.map(({ down }) => lengthOf(down))),
];

/** The same lattice, as it is read once the picture has had a quarter turn clockwise. */
export function turnedLattice<T extends Lattice>(lattice: T): T {
  const { rows, columns } = lattice;
  const places = range(rows * columns).map((cell) => {
    const place = lattice.places[(rows - 1 - (cell % rows)) * columns + Math.floor(cell / rows)]!;
    return { ...place, across: minus({ x: 0, y: 0 }, place.down), down: place.across };
  });
  return { ...lattice, rows: columns, columns: rows, places };
}
