import { tileAt, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { LANGUAGES, type Language } from '../../core/puzzle/languages.ts';
import { inGridLetters } from '../../core/puzzle/lettering.ts';
import { neighboursOf } from '../../core/puzzle/path.ts';
import type { Board } from '../../core/puzzle/puzzle.ts';
import { mayRevisit } from '../../core/puzzle/rules.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { EMPTY, hasLetters, type Tile } from '../../core/puzzle/tile.ts';
import { createWordTree, lineRunsThrough, type Run, type WordTree } from './line-runs.ts';
import type { OnProgress } from './options.ts';

const LINE_SCAN_STEPS = 300;
const TRACE_STEPS = 20;
/** Words of one repeated letter have too many paths to try. Past this, the cell counts as unsafe. */
const MAX_TRACES = 5_000;

/** Watches for words that a letter would complete: rude ones along lines, and targets by any legal path. */
export class Lookout {
  readonly targets: ReadonlySet<string>;
  readonly language: Language;
  readonly effort: Effort;
  readonly #tree: WordTree;
  readonly #revisit: boolean;
  /** Where each character occurs in the targets. Empty under straight rules. */
  readonly #occurrences = new Map<string, { word: string; at: number }[]>();
  readonly #neighbours = new WeakMap<Grid, Cell[][]>();
  /** Caches each tile's folded form. Null in the usual case, where folding changes nothing. */
  readonly #folds: Map<Tile, Tile> | null;
  readonly #foldedGrids = new WeakMap<Grid, Grid & { tiles: Tile[] }>();

  constructor(
    texts: readonly string[],
    rudeWords: readonly string[],
    { rules, language }: Omit<Board, 'grid'>,
    effort: Effort,
  ) {
    const targets = texts.map((text) => fold(text, language));
    const differs = texts.some((text, i) => inGridLetters(text, { language }) !== targets[i]);
    this.#folds = differs || LANGUAGES[language].sameAs ? new Map() : null;
    this.language = language;
    this.targets = new Set(targets);
    this.#tree = createWordTree([...targets, ...rudeWords]);
    this.effort = effort;
    this.#revisit = mayRevisit(rules);
    for (const word of rules.paths === 'crooked' ? targets : []) {
      for (let at = 0; at < word.length; at++) {
        const occurrences = this.#occurrences.get(word.charAt(at)) ?? [];
        occurrences.push({ word, at });
        this.#occurrences.set(word.charAt(at), occurrences);
      }
    }
  }

  /** The folded grid that `isSafe` takes. It is valid until the draft changes. */
  folded(grid: Grid): Grid {
    const folds = this.#folds;
    if (!folds) return grid;
    const folded = this.#foldedGrids.get(grid) ?? { ...grid, tiles: [] };
    this.#foldedGrids.set(grid, folded);
    grid.tiles.forEach((tile, cell) => {
      if (!folds.has(tile)) folds.set(tile, hasLetters(tile) ? fold(tile, this.language) : tile);
      folded.tiles[cell] = folds.get(tile) ?? tile;
    });
    return folded;
  }

  /** Whether every watched word through a cell of a folded grid is one that is meant to be there. */
  isSafe(grid: Grid, cell: Cell, isMeant: (run: Run) => boolean): boolean {
    this.effort.spend(LINE_SCAN_STEPS);
    if (!lineRunsThrough(grid, this.#tree, cell).every(isMeant)) return false;
    const tile = tileAt(grid, cell);
    return (this.#occurrences.get(tile.charAt(0)) ?? []).every(
      ({ word, at }) => !word.startsWith(tile, at) || !this.#tracesStray(grid, cell, word, at, isMeant),
    );
  }

  /** Grows a path from the cell, back to the word's start and then on to its end. */
  #tracesStray(grid: Grid, cell: Cell, word: string, at: number, isMeant: (run: Run) => boolean): boolean {
    const neighbours = this.#neighboursIn(grid);
    let traces = 0;
    const grow = (path: Cell[], start: number, end: number): boolean => {
      if (++traces > MAX_TRACES) return true;
      if (start === 0 && end === word.length) return !isMeant({ word, path });
      for (const next of neighbours[path[start > 0 ? 0 : path.length - 1] ?? cell] ?? []) {
        const tile = tileAt(grid, next);
        if (tile === EMPTY || !(start > 0 ? word.endsWith(tile, start) : word.startsWith(tile, end)))
          continue;
        if (!this.#revisit && path.includes(next)) continue;
        const isStray =
          start > 0
            ? grow([next, ...path], start - tile.length, end)
            : grow([...path, next], 0, end + tile.length);
        if (isStray) return true;
      }
      return false;
    };
    const isStray = grow([cell], at, at + tileAt(grid, cell).length);
    this.effort.spend(traces * TRACE_STEPS);
    return isStray;
  }

  #neighboursIn(grid: Grid): Cell[][] {
    let neighbours = this.#neighbours.get(grid);
    if (!neighbours) {
      neighbours = grid.tiles.map((_, cell) => neighboursOf(grid, cell));
      this.#neighbours.set(grid, neighbours);
    }
    return neighbours;
  }
}

/** The most steps that the search of one grid may take. A step is about one look at a line of cells. */
export const FULL_EFFORT = 100_000_000;
const REPORTS = 100;

/** Counts work, so that a search is bounded without a clock and a seed gives the same grid anywhere. */
export class Effort {
  steps = 0;
  #reports = 0;
  readonly #onProgress: OnProgress | undefined;

  constructor(onProgress?: OnProgress) {
    this.#onProgress = onProgress;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps * REPORTS < this.#reports * FULL_EFFORT) return;
    this.#reports++;
    this.#onProgress?.(Math.min(this.steps / FULL_EFFORT, 0.99));
  }
}
