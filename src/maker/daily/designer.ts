import type { WordData } from '../../dictionary/word-data.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { areNeighbours, neighboursOf, type Path } from '../../puzzle/path.ts';
import { createRandom, pick, shuffle, type Random } from '../../puzzle/random.ts';
import { BLOCKED, EMPTY, type Tile } from '../../puzzle/tile.ts';
import { allLineRuns, createWordTree } from '../line-runs.ts';
import { createJudges, type Judge } from './judge.ts';
import { planDay, type Plan } from './plan.ts';

export interface Designer {
  /** The same board for a date on every machine: work is counted in changes, never in time. */
  design(date: string, onProgress?: (fraction: number) => void): Grid;
  /** Whether a board meets all the rules of its day. */
  approves(date: string, grid: Grid): boolean;
}

/** Each attempt lays the long word afresh. The best is kept, and more are made only if none was sound. */
const ATTEMPTS = 2;
const MOST_ATTEMPTS = 200;
const CHANGES_A_TILE = 100;
/** What a fault costs, in charm. */
const FAULT_COST = 0.25;
/** The most that a change may lose and yet be kept. It falls to nothing as an attempt goes on. */
const TOLERANCE = 0.5;
const SWAP_CHANCE = 0.3;
/** Flatter than English, as the judge keeps only what helps. A Q comes only with the long word. */
const FILLER = [...'AAAABBCCDDEEEEEFFGGHHIIIJKLLLMMNNNOOOOPPRRRSSTTTUUVWWXYYZ'];

interface Draft {
  readonly tiles: readonly Tile[];
  /** Where the long word lies. */
  readonly path: Path;
}

export async function loadDesigner(data: WordData): Promise<Designer> {
  const [lexicon, { longWords, barred }, unseemly] = await Promise.all([
    data.lexicon('en'),
    data.dailyWords(),
    data.wordsToAvoid('en'),
  ]);
  const judgeOf = createJudges(lexicon, [...barred, ...longWords]);
  const unseemlyTree = createWordTree(unseemly);
  const hasCleanLines = (grid: Grid): boolean => allLineRuns(grid, unseemlyTree).length === 0;

  function design(date: string, onProgress?: (fraction: number) => void): Grid {
    const plan = planDay(date, longWords);
    const judge = judgeOf(plan);
    const random = createRandom(`daily-${date}`);
    let best: { grid: Grid; charm: number } | undefined;
    for (let attempt = 0; attempt < (best ? ATTEMPTS : MOST_ATTEMPTS); attempt++) {
      onProgress?.(Math.min(attempt, ATTEMPTS - 1) / ATTEMPTS);
      for (const { tiles, charm } of soundDrafts(plan, judge, random)) {
        if (best && charm <= best.charm) continue;
        const grid = { ...plan.shape, tiles };
        if (hasCleanLines(grid)) best = { grid, charm };
      }
    }
    if (!best) throw new Error(`No board could be designed around ${plan.longWord} for ${date}.`);
    onProgress?.(1);
    return best.grid;
  }

  function approves(date: string, grid: Grid): boolean {
    const plan = planDay(date, longWords);
    const outline = ({ width, tiles }: Grid) => `${width} ${tiles.map((tile) => tile === BLOCKED).join()}`;
    return (
      outline(grid) === outline(plan.shape) && judgeOf(plan)(grid.tiles).faults === 0 && hasCleanLines(grid)
    );
  }

  return { design, approves };
}

/** Anneals one board, and gives each faultless state that it passes through. */
function* soundDrafts(plan: Plan, judge: Judge, random: Random) {
  const { shape, longWord } = plan;
  const cells = [...shape.tiles.keys()].filter((cell) => shape.tiles[cell] === EMPTY);
  const path = wander(shape, [], cells, longWord.length, random)!;
  const tiles = shape.tiles.map(
    (tile, cell) => tile || (longWord[path.indexOf(cell)] ?? pick(random, FILLER)),
  );

  let current: { draft: Draft; worth: number } = { draft: { tiles, path }, worth: -Infinity };
  const changes = CHANGES_A_TILE * cells.length;
  for (let done = 0; done < changes; done++) {
    const draft = change(current.draft, shape, cells, random);
    const { faults, charm } = judge(draft.tiles);
    if (faults === 0) yield { tiles: draft.tiles, charm };
    const worth = charm - FAULT_COST * faults;
    if (worth >= current.worth - TOLERANCE * (1 - done / changes) * random()) current = { draft, worth };
  }
}

/** A path of the given length, by chance, that goes on from `path` through one of `choices`. */
function wander(
  shape: Grid,
  path: Path,
  choices: readonly Cell[],
  length: number,
  random: Random,
): Path | null {
  if (path.length === length) return path;
  for (const cell of shuffle(random, choices)) {
    if (shape.tiles[cell] === BLOCKED || path.includes(cell)) continue;
    const whole = wander(shape, [...path, cell], neighboursOf(shape, cell), length, random);
    if (whole) return whole;
  }
  return null;
}

/** Swaps two tiles or replaces one, and leaves the long word traceable. */
function change(draft: Draft, shape: Grid, cells: readonly Cell[], random: Random): Draft {
  const swaps = random() < SWAP_CHANCE;
  for (;;) {
    const a = pick(random, cells);
    if (!swaps) {
      if (!draft.path.includes(a)) return { ...draft, tiles: draft.tiles.with(a, pick(random, FILLER)) };
      continue;
    }
    const b = pick(random, cells);
    const path = draft.path.map((cell) => (cell === a ? b : cell === b ? a : cell));
    if (a !== b && path.every((cell, i) => i === 0 || areNeighbours(shape, path[i - 1]!, cell))) {
      return { path, tiles: draft.tiles.with(a, draft.tiles[b]!).with(b, draft.tiles[a]!) };
    }
  }
}
