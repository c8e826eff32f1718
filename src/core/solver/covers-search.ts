import type { Cell } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Answer } from '../puzzle/solution.ts';
import { createPlacer, letteredCells, type Placements } from './covers-placements.ts';

interface Placement {
  /** The answer's place in the search's list. */
  readonly number: number;
  readonly word: string;
  readonly path: Path;
}

/** Some words laid on the grid, and the cells that they leave. */
export interface Draft {
  readonly placed: readonly Placement[];
  readonly left: readonly Cell[];
}

export const pathsOf = ({ placed }: Draft) => ({
  words: placed.map(({ word }) => word),
  paths: placed.map(({ path }) => path),
});

/** The cost of slower work, in steps. One step is about the time taken to look at one cell. */
const WALK_STEPS = 40;
const COVER_STEPS = 20;

/** Finds sets of words that use every cell, within the steps that it is allowed. */
export class CoverSearch {
  /** The answers that are long enough to be of use, in the order given. */
  readonly answers: readonly Answer[];
  stoppedEarly = false;

  readonly #size: number;
  readonly #start: Draft;
  /** The most cells that any answer before each one can use. The last entry is for all of them. */
  readonly #longestBefore = [0];
  readonly #place: (answer: Answer) => Placements;
  readonly #placements: Placement[][] = [];
  #steps = 0;

  /** The placements of the answers searched so far, in order, and where each answer's begin. */
  readonly #indexed: Placement[] = [];
  readonly #firstIndexed: number[] = [];
  /** For each 32 of those placements, by cell, a bit for each one that uses the cell. */
  readonly #blocks: Int32Array[] = [];

  /** By cell. A new mark for each path saves clearing the last one's. */
  readonly #marks: Int32Array;
  #mark = 0;

  constructor(puzzle: Puzzle, answers: readonly Answer[], size: number) {
    const { grid } = puzzle;
    const cells = letteredCells(grid);
    this.#size = size;
    this.#start = { placed: [], left: cells };
    const longest = answers.reduce((most, { word }) => Math.max(most, word.length), 0);
    this.answers = answers.filter(({ word }) => word.length + (size - 1) * longest >= cells.length);
    for (const { word } of this.answers)
      this.#longestBefore.push(Math.max(this.#longestBefore.at(-1)!, word.length));
    this.#place = createPlacer(puzzle);
    this.#marks = new Int32Array(grid.tiles.length);
  }

  allow(steps: number): void {
    this.#steps = steps;
  }

  /** A way to cover the grid with just these answers, if there is one. */
  cover(set: readonly number[]): Draft | undefined {
    const letters = set.reduce((sum, number) => sum + this.answers[number]!.word.length, 0);
    if (letters < this.#start.left.length) return undefined;
    const longest = this.#longestBefore.at(-1)!;
    return set.reduce((drafts, number) => this.#add(drafts, number, longest), [this.#start])[0];
  }

  /**
   * Reports each set once, with its numbers in descending order. Every set of the first n answers comes before any that
   * holds a later one, so a search that stops early has lost only the least likely.
   */
  forEachCover(report: (set: readonly number[], draft: Draft) => void): void {
    const extend = (set: readonly number[], drafts: readonly Draft[], number: number): void => {
      const longer = this.#add(drafts, number, this.#longestBefore[number]!);
      if (longer.length === 0) return;
      const chosen = [...set, number];
      if (chosen.length === this.#size) report(chosen, longer[0]!);
      else if (chosen.length === this.#size - 1) {
        for (const [last, draft] of this.#finish(longer, number)) report([...chosen, last], draft);
      } else {
        for (let next = 0; next < number && this.#spend(1); next++) extend(chosen, longer, next);
      }
    };
    for (let number = 0; number < this.answers.length && this.#spend(1); number++) {
      this.#index(number);
      extend([], [this.#start], number);
    }
  }

  #spend(steps: number): boolean {
    this.#steps -= steps;
    if (this.#steps < 0) this.stoppedEarly = true;
    return this.#steps >= 0;
  }

  #placementsOf(number: number): Placement[] {
    if (!this.#placements[number]) {
      const answer = this.answers[number]!;
      const { paths, steps, complete } = this.#place(answer);
      this.#spend(steps * WALK_STEPS);
      if (!complete) this.stoppedEarly = true;
      this.#placements[number] = paths.map((path) => ({ number, word: answer.word, path }));
    }
    return this.#placements[number];
  }

  #index(number: number): void {
    this.#firstIndexed[number] = this.#indexed.length;
    for (const placement of this.#placementsOf(number)) {
      const index = this.#indexed.push(placement) - 1;
      const block = (this.#blocks[index >> 5] ??= new Int32Array(this.#marks.length));
      for (const cell of placement.path) block[cell]! |= 1 << index;
    }
  }

  /** Each way to add an answer to the drafts that leaves no more than the words to come could use. */
  #add(drafts: readonly Draft[], number: number, longestToCome: number): Draft[] {
    const longer: Draft[] = [];
    for (const { placed, left } of drafts) {
      const mostLeft = (this.#size - placed.length - 1) * longestToCome;
      if (!this.#spend(1)) break;
      if (left.length - this.answers[number]!.word.length > mostLeft) continue;
      for (const placement of this.#placementsOf(number)) {
        if (!this.#spend(left.length + 1)) break;
        const stillLeft = this.#without(left, placement.path, mostLeft);
        if (stillLeft) longer.push({ placed: [...placed, placement], left: stillLeft });
      }
    }
    return longer;
  }

  /** The cells that are off a path, or null if there are more than `most`. */
  #without(cells: readonly Cell[], path: Path, most: number): Cell[] | null {
    const marks = this.#marks;
    const mark = ++this.#mark;
    for (const cell of path) marks[cell] = mark;
    let count = 0;
    for (const cell of cells) if (marks[cell] !== mark && ++count > most) return null;
    return cells.filter((cell) => marks[cell] !== mark);
  }

  /** The answers before `below` that use all the cells left by one of the drafts, each with its cover. */
  #finish(drafts: readonly Draft[], below: number): Map<number, Draft> {
    const covers = new Map<number, Draft>();
    const end = this.#firstIndexed[below]!;
    for (const { placed, left } of drafts) {
      for (let first = 0; first < end && this.#spend(1); first += 32) {
        const block = this.#blocks[first >> 5]!;
        let bits = end - first < 32 ? ~(-1 << (end - first)) : -1;
        for (let i = 0; i < left.length && bits !== 0; i++) bits &= block[left[i]!]!;
        for (; bits !== 0 && this.#spend(COVER_STEPS); bits &= bits - 1) {
          const last = this.#indexed[first + 31 - Math.clz32(bits & -bits)]!;
          if (!covers.has(last.number)) covers.set(last.number, { placed: [...placed, last], left: [] });
        }
      }
    }
    return covers;
  }
}
