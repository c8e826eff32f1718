import type { Cell, Grid } from '../../../core/puzzle/grid.ts';
import type { Language } from '../../../core/puzzle/languages.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import { pick, randomBelow, type Random } from '../../../core/puzzle/random.ts';
import { entryOf } from '../draft.ts';
import { allLineRuns, createWordTree, foldTiles, liesWithin, type Run, type WordTree } from '../line-runs.ts';
import { strayGuard, tracedRuns } from './strays.ts';
import { Tiling, type Piece } from './tiling.ts';

export interface Task {
  readonly frame: Grid;
  /** In grid letters, the key word first. Their letters are as many as the frame's open cells. */
  readonly words: readonly string[];
  /** Words that a player might well try, and so are better not traceable. */
  readonly lookAlikes: readonly string[];
  readonly language: Language;
  readonly rudeTree: WordTree;
  readonly rounds: number;
  readonly random: Random;
}

export interface Layout {
  readonly grid: Grid;
  /** For each broken rule, the words whose letters break it. With none, the mosaic is sound. */
  readonly clashes: readonly (readonly string[])[];
  /** How many things are allowed but unfair or unlovely. */
  readonly blemishes: number;
}

interface Survey {
  readonly grid: Grid;
  readonly faults: readonly Run[];
  readonly blemishes: readonly Run[];
  readonly cost: number;
}

const FIRST_TRIES = 300;
/** What a broken rule costs, in blemishes. */
const FAULT_COST = 3;
/** A round that costs this many more blemishes is kept about one time in three. */
const TEMPERATURE = 1;
const MOST_LAID_AGAIN = 4;
const POLISHING_ROUNDS = 150;

/**
 * Covers the frame with the words. While a word can be traced over other cells, or something rude lies along a
 * line, it lays a few words there again, keeping gains and now and then a small loss (annealing).
 * Gives the best that it saw, or null if it could not cover the frame at all.
 */
export function layMosaic({
  frame,
  words,
  lookAlikes,
  language,
  rudeTree,
  rounds,
  random,
}: Task): Layout | null {
  const entries = words.map(entryOf);
  const tree = createWordTree([...words, ...lookAlikes]);
  const tiling = new Tiling(frame, entries, strayGuard(entries), random);
  const ownerOf = (cell: Cell): Piece => tiling.owners[cell]!;
  for (let tries = 1; !tiling.layAll(); tries++) if (tries === FIRST_TRIES) return null;

  function survey(): Survey {
    const grid = { ...frame, tiles: [...tiling.tiles] };
    const faults: Run[] = [];
    const blemishes: Run[] = [];
    for (const run of tracedRuns(tiling, tree)) {
      const piece = words.indexOf(run.word);
      if (run.word === '' || (piece >= 0 && run.path.some((cell) => ownerOf(cell) !== piece)))
        faults.push(run);
      else if (piece < 0) blemishes.push(run);
    }
    for (const run of allLineRuns(foldTiles(grid, language), rudeTree)) {
      (liesWithin(run.path, tiling.paths[ownerOf(run.path[0]!)]!) ? blemishes : faults).push(run);
    }
    // A word's stray paths multiply one another, so it is their logarithm that tells how much is left to mend.
    const wrongness = [...new Set(faults.map(({ word }) => word))]
      .map((word) => Math.log2(1 + faults.filter((fault) => fault.word === word).length))
      .reduce((sum, part) => sum + part, 0);
    return { grid, faults, blemishes, cost: wrongness * FAULT_COST + blemishes.length };
  }

  /** The word at one of the cells, and a few that lie beside it or beside each other. */
  function piecesNear(cells: Path): Piece[] {
    const pieces = new Set([ownerOf(pick(random, cells))]);
    const count = 1 + randomBelow(random, MOST_LAID_AGAIN);
    for (let i = 0; i < 2 * MOST_LAID_AGAIN; i++) {
      const steps = tiling.steps[pick(random, tiling.paths[pick(random, [...pieces])]!)]!;
      if (steps.length > 0 && pieces.size < count) pieces.add(ownerOf(pick(random, steps).to));
    }
    return [...pieces];
  }

  const layoutOf = ({ grid, faults, blemishes }: Survey): Layout => ({
    grid,
    clashes: faults.map(({ word, path }) =>
      words.filter((other, piece) => other === word || path.some((cell) => ownerOf(cell) === piece)),
    ),
    blemishes: blemishes.length,
  });

  let current = survey();
  let best = layoutOf(current);
  for (let left = rounds; left > 0 && current.cost > 0; left--) {
    if (best.clashes.length === 0) left = Math.min(left, POLISHING_ROUNDS);
    const undo = tiling.layAgain(piecesNear(pick(random, [...current.faults, ...current.blemishes]).path));
    if (!undo) continue;
    const next = survey();
    if (next.cost - current.cost > -TEMPERATURE * Math.log(random())) undo();
    else current = next;
    const gain = best.clashes.length - current.faults.length || best.blemishes - current.blemishes.length;
    if (gain > 0) best = layoutOf(current);
  }
  return best;
}
