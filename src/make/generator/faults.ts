import { columnOf, rowOf, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import type { Path } from '../../core/puzzle/path.ts';
import { withKind, type Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { fold, reverseWord } from '../../core/puzzle/spelling.ts';
import { EMPTY } from '../../core/puzzle/tile.ts';
import { foldGrid } from '../../core/solver/folded-grid.ts';
import { allPathsOf, cornersOf } from '../../core/solver/mosaic-paths.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { messageWordPaths } from './draft.ts';
import { allLineRuns, directionOf, foldTiles, liesWithin, type Run, type WordTree } from './line-runs.ts';
import { messageCells, spelledMessage } from './message.ts';
import { makingOf } from './options.ts';

type MosaicFaultKind = 'ambiguous' | 'overlap' | 'crossing' | 'key' | 'spare';
export type FaultKind =
  MosaicFaultKind | 'missing' | 'undecided' | 'repeated' | 'rude' | 'empty' | 'direction' | 'message';

export interface Fault {
  readonly kind: FaultKind;
  /** The folded target at fault, or empty. */
  readonly word: string;
  readonly paths: readonly Path[];
}

/** Identifies a fault, so that it can be recognised after an edit. */
export const keyOf = ({ kind, word, paths }: Fault): string =>
  `${kind} ${kind === 'rude' ? paths.join() : word}`;

const fault = (kind: FaultKind, word = '', ...paths: Path[]): Fault => ({ kind, word, paths });

/** `tree` holds the rude words and the targets. */
export function inspect(puzzle: Puzzle, tree: WordTree): { solution: Solution; faults: Fault[] } {
  const targets = new Set(puzzle.targets.map(({ text }) => fold(text, puzzle.language)));
  const runs = distinctRuns(allLineRuns(foldTiles(puzzle.grid, puzzle.language), tree));
  const solution =
    puzzle.rules.paths === 'straight' ? placeStraightTargets(puzzle, runs) : placeTargets(puzzle);
  const empty = puzzle.grid.tiles.flatMap((tile, cell) => (tile === EMPTY ? cell : []));
  const { hasList, wordsFillGrid } = makingOf(puzzle);
  const message = hasList ? fold(puzzle.message, puzzle.language) : '';
  const messagePath = message === '' ? [] : messageCells(puzzle, solution);
  const places = solution.answers.map(({ path }) => path);
  const rude = outermost(
    runs.filter(({ word }) => !targets.has(word)).map(({ path }) => path),
    [...places, ...messageWordPaths(spelledMessage(puzzle), messagePath)],
  );
  const faults = [
    ...solution.missing.map((word) => fault('missing', word)),
    ...solution.undecided.map((word) => fault('undecided', word)),
    ...(puzzle.rules.paths === 'straight'
      ? [...repeats(solution, runs), ...wrongWays(puzzle, solution)]
      : []),
    ...(wordsFillGrid ? mosaicFaults(puzzle, solution) : []),
    ...rude.map((path) => fault('rude', '', path)),
    ...(message !== '' && messagePath.length === 0 ? [fault('message')] : []),
    ...(empty.length > 0 ? [fault('empty', '', empty)] : []),
  ];
  return { solution, faults };
}

/** Targets with no run are known to be missing, so the solver need not search for them. */
function placeStraightTargets(puzzle: Puzzle, runs: readonly Run[]): Solution {
  const present = new Set(runs.map(({ word }) => word));
  const targets = puzzle.targets.filter(({ text }) => present.has(fold(text, puzzle.language)));
  const missing = puzzle.targets
    .map(({ text }) => fold(text, puzzle.language))
    .filter((word) => !present.has(word));
  return { ...placeTargets(withKind({ ...puzzle, targets })), missing };
}

function distinctRuns(runs: readonly Run[]): Run[] {
  const byPlace = new Map<string, Run>();
  for (const run of runs) {
    const [first = 0, last = first] = [run.path[0], run.path.at(-1)];
    const key = `${run.word} ${Math.min(first, last)} ${Math.max(first, last)}`;
    if (!byPlace.has(key)) byPlace.set(key, run);
  }
  return [...byPlace.values()];
}

function groupPaths<Key>(pairs: readonly (readonly [Key, Path])[]): (key: Key | undefined) => Path[] {
  const groups = new Map<Key | undefined, Path[]>();
  for (const [key, path] of pairs) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(path);
  }
  return (key) => groups.get(key) ?? [];
}

const byCell = (paths: readonly Path[]): ((cell: Cell | undefined) => Path[]) =>
  groupPaths(paths.flatMap((path) => path.map((cell) => [cell, path] as const)));

/** Drops each path that lies inside one of the author's words, or inside a longer path. */
function outermost(paths: readonly Path[], own: readonly Path[]): Path[] {
  const [ownAt, othersAt] = [byCell(own), byCell(paths)];
  return paths.filter(
    (path) =>
      !ownAt(path[0]).some((place) => liesWithin(path, place)) &&
      !othersAt(path[0]).some((other) => other.length > path.length && liesWithin(path, other)),
  );
}

function repeats({ answers }: Solution, runs: readonly Run[]): Fault[] {
  const placesAt = byCell(answers.map(({ path }) => path));
  const runsOf = groupPaths(runs.map(({ word, path }) => [word, path] as const));
  const isOwn = (path: Path): boolean =>
    !placesAt(path[0]).some((place) => place.length > path.length && liesWithin(path, place));
  return answers
    .map(({ word }): Fault => ({ kind: 'repeated', word, paths: runsOf(word).filter(isOwn) }))
    .filter(({ paths }) => paths.length > 1);
}

function wrongWays(puzzle: Puzzle, { answers }: Solution): Fault[] {
  const words = new Set(answers.map(({ word }) => word));
  const isAllowed = (path: Path): boolean => {
    const direction = directionOf(puzzle.grid, path);
    return direction === null || puzzle.directions.includes(direction);
  };
  // A palindrome, or a word whose reverse is also listed, cannot help running both ways.
  return answers
    .filter(
      ({ word, path }) => !isAllowed(path) && !(words.has(reverseWord(word)) && isAllowed(path.toReversed())),
    )
    .map(({ word, path }) => fault('direction', word, path));
}

/** The rules that only a mosaic has. */
function mosaicFaults({ grid, targets, language }: Puzzle, { answers }: Solution): Fault[] {
  const folded = foldGrid(grid, language);
  const everyPath = allPathsOf(
    folded,
    answers.map(({ word }) => word),
  );
  const faults: Fault[] = [];

  answers.forEach(({ word, path }, i) => {
    const strays = everyPath[i]!.filter((other) => other.some((cell) => !path.includes(cell)));
    if (strays.length > 0) faults.push(fault('ambiguous', word, path, strays[0]!));

    const earlier = answers.slice(0, i).map((answer) => answer.path);
    const shared = path.filter((cell) => earlier.some((other) => other.includes(cell)));
    if (shared.length > 0) faults.push(fault('overlap', word, shared));

    const corners = [...earlier, path].flatMap((other) => cornersOf(grid, other));
    const crossed = cornersOf(grid, path).find(
      (corner) => corners.indexOf(corner) !== corners.lastIndexOf(corner),
    );
    if (crossed !== undefined && shared.length === 0) {
      const square = [crossed, crossed + 1, crossed + grid.width, crossed + grid.width + 1];
      faults.push(fault('crossing', word, square));
    }
  });

  const key = answers.find(({ word }) => word === fold(targets[0]?.text ?? '', language));
  if (key && !touchesOppositeSides(grid, key.path)) faults.push(fault('key', key.word, key.path));

  const used = new Set(answers.flatMap(({ path }) => path));
  const spare = folded.tiles.flatMap((tile, cell) => (tile && !used.has(cell) ? cell : []));
  return spare.length > 0 ? [...faults, fault('spare', '', spare)] : faults;
}

export const touchesOppositeSides = (grid: Grid, path: Path): boolean =>
  [[rowOf, grid.height] as const, [columnOf, grid.width] as const].some(([placeOf, side]) =>
    [0, side - 1].every((edge) => path.some((cell) => placeOf(grid, cell) === edge)),
  );
