import { STEPS, type Direction } from '../../core/puzzle/directions.ts';
import { columnOf, rowOf, type Grid } from '../../core/puzzle/grid.ts';
import type { Path } from '../../core/puzzle/path.ts';

/** How far past an even share of the words one direction may go. */
const MOST_EXCESS = 0.25;
/** How much of an even share each direction must have, and each kind of line: across, down and diagonal. */
const LEAST_OF_DIRECTION = 1 / 3;
const LEAST_OF_KIND = 1 / 2;

/** How many words may run in some directions, which are given by their headings. */
interface Quota {
  readonly headings: readonly number[];
  readonly least: number;
  readonly most: number;
}

const headingOf = (rows: number, columns: number): number => 3 * rows + columns;

/** Measures how far straight words are from a fair spread over the allowed directions. */
export class Balance {
  readonly #grid: Grid;
  readonly #quotas: readonly Quota[];

  constructor(grid: Grid, directions: readonly Direction[], words: number) {
    const share = words / directions.length;
    const steps = directions.map((way) => STEPS[way]);
    const kinds = [
      steps.filter(([rows]) => rows === 0),
      steps.filter(([, columns]) => columns === 0),
      steps.filter(([rows, columns]) => rows * columns !== 0),
    ].filter((kind) => kind.length > 0);
    this.#grid = grid;
    this.#quotas = [
      ...steps.map((step) => ({
        headings: [headingOf(...step)],
        least: Math.floor(share * LEAST_OF_DIRECTION),
        most: Math.ceil(share + words * MOST_EXCESS),
      })),
      ...kinds.map((kind) => ({
        headings: kind.map((step) => headingOf(...step)),
        least: Math.max(1, Math.floor(share * kind.length * LEAST_OF_KIND)),
        most: words,
      })),
    ];
  }

  /** By how many words the quotas are missed; 0 for a fair spread. */
  shortfall(places: Iterable<Path>): number {
    return this.#missedBy([...places].map((path) => this.#headingOf(path)));
  }

  /** Gives how much nearer to a fair spread one more word would bring these. */
  gainFrom(places: Iterable<Path>): (path: Path) => number {
    const headings = [...places].map((path) => this.#headingOf(path));
    const missed = this.#missedBy(headings);
    const gains = new Map<number, number>();
    return (path) => {
      const heading = this.#headingOf(path);
      const gain = gains.get(heading) ?? missed - this.#missedBy([...headings, heading]);
      gains.set(heading, gain);
      return gain;
    };
  }

  #headingOf([from = 0, to = from]: Path): number {
    const grid = this.#grid;
    return headingOf(rowOf(grid, to) - rowOf(grid, from), columnOf(grid, to) - columnOf(grid, from));
  }

  #missedBy(taken: readonly number[]): number {
    let missed = 0;
    for (const { headings, least, most } of this.#quotas) {
      let count = 0;
      for (const heading of taken) if (headings.includes(heading)) count++;
      missed += Math.max(0, least - count, count - most);
    }
    return missed;
  }
}
