import type { Direction } from '../../core/puzzle/directions.ts';
import type { Cell } from '../../core/puzzle/grid.ts';
import { directionBetween, type Path } from '../../core/puzzle/path.ts';
import { hasTargets, isMosaic, type Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { fold, reverseWord } from '../../core/puzzle/spelling.ts';
import { EMPTY, BLOCKED } from '../../core/puzzle/tile.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { messageWordPaths } from './draft.ts';
import { allLineRuns, foldTiles, liesWithin, type Run, type WordTree } from './line-runs.ts';
import { messageCells, spelledMessage } from './message.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { foldGrid } from '../../core/solver/folded-grid.ts';
import { allPathsOf, cornersOf } from '../../core/solver/mosaic-paths.ts';
import type { Fix } from './fixes.ts';
import { requestFor } from './options.ts';
import { touchesOppositeSides, makeMosaic } from './mosaic/make-mosaic.ts';

type MosaicFaultKind = 'ambiguous' | 'overlap' | 'crossing' | 'key' | 'spare';
export type FaultKind =
  MosaicFaultKind | 'missing' | 'undecided' | 'repeated' | 'rude' | 'empty' | 'direction' | 'message';

export interface Fault {
  readonly kind: FaultKind;
  /** The folded target at fault, or empty. */
  readonly word: string;
  readonly paths: readonly Path[];
}

/** Tells one fault from another across an edit. */
export const keyOf = ({ kind, word, paths }: Fault): string =>
  `${kind} ${kind === 'rude' ? paths.join() : word}`;

export const directionOf = ({ grid }: Puzzle, path: Path): Direction | null =>
  directionBetween(grid, path[0] ?? 0, path.at(-1) ?? 0);

/** `tree` holds the rude words and the targets. */
export function inspect(puzzle: Puzzle, tree: WordTree): { solution: Solution; faults: Fault[] } {
  const targets = new Set(puzzle.targets.map(({ text }) => fold(text, puzzle.language)));
  const runs = distinctRuns(allLineRuns(foldTiles(puzzle.grid, puzzle.language), tree));
  const solution =
    puzzle.rules.paths === 'straight' ? placeStraightTargets(puzzle, runs) : placeTargets(puzzle);
  const empty = puzzle.grid.tiles.flatMap((tile, cell) => (tile === EMPTY ? cell : []));
  const message = hasTargets(puzzle) ? fold(puzzle.message, puzzle.language) : '';
  const messagePath = message === '' ? [] : messageCells(puzzle, solution);
  const places = solution.answers.map(({ path }) => path);
  const rude = outermost(
    runs.filter(({ word }) => !targets.has(word)).map(({ path }) => path),
    [...places, ...messageWordPaths(spelledMessage(puzzle), messagePath)],
  );
  const fault = (kind: FaultKind, word = '', ...paths: Path[]): Fault => ({ kind, word, paths });
  const faults = [
    ...solution.missing.map((word) => fault('missing', word)),
    ...solution.undecided.map((word) => fault('undecided', word)),
    ...(puzzle.rules.paths === 'straight'
      ? [...repeats(solution, runs), ...wrongWays(puzzle, solution)]
      : []),
    ...(isMosaic(puzzle) ? mosaicFaults(puzzle, solution) : []),
    ...rude.map((path) => fault('rude', '', path)),
    ...(message !== '' && messagePath.length === 0 ? [fault('message')] : []),
    ...(empty.length > 0 ? [fault('empty', '', empty)] : []),
  ];
  return { solution, faults };
}

/** A target without a run is missing, which spares the solver from searching for it. */
function placeStraightTargets(puzzle: Puzzle, runs: readonly Run[]): Solution {
  const present = new Set(runs.map(({ word }) => word));
  const targets = puzzle.targets.filter(({ text }) => present.has(fold(text, puzzle.language)));
  const missing = puzzle.targets
    .map(({ text }) => fold(text, puzzle.language))
    .filter((word) => !present.has(word));
  return { ...placeTargets({ ...puzzle, targets }), missing };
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

/** The paths that lie inside neither one of the author's words nor another of themselves. */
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
    const direction = directionOf(puzzle, path);
    return direction === null || puzzle.directions.includes(direction);
  };
  // A palindrome, or a word whose reverse is also listed, cannot help running both ways.
  return answers
    .filter(
      ({ word, path }) => !isAllowed(path) && !(words.has(reverseWord(word)) && isAllowed(path.toReversed())),
    )
    .map(({ word, path }) => ({ kind: 'direction', word, paths: [path] }));
}

/** The check runs on every edit, so it cannot wait for a hard list. */
const ATTEMPTS = 2;

/** The rules that only a mosaic has. */
export function mosaicFaults({ grid, targets, language }: Puzzle, { answers }: Solution): Fault[] {
  const folded = foldGrid(grid, language);
  const everyPath = allPathsOf(
    folded,
    answers.map(({ word }) => word),
  );
  const faults: Fault[] = [];

  answers.forEach(({ word, path }, i) => {
    const strays = everyPath[i]!.filter((other) => other.some((cell) => !path.includes(cell)));
    if (strays.length > 0) faults.push({ kind: 'ambiguous', word, paths: [path, ...strays.slice(0, 1)] });

    const earlier = answers.slice(0, i).map((answer) => answer.path);
    const shared = path.filter((cell) => earlier.some((other) => other.includes(cell)));
    if (shared.length > 0) faults.push({ kind: 'overlap', word, paths: [shared] });

    const corners = [...earlier, path].flatMap((other) => cornersOf(grid, other));
    const crossed = cornersOf(grid, path).find(
      (corner) => corners.indexOf(corner) !== corners.lastIndexOf(corner),
    );
    if (crossed !== undefined && shared.length === 0) {
      const square = [crossed, crossed + 1, crossed + grid.width, crossed + grid.width + 1];
      faults.push({ kind: 'crossing', word, paths: [square] });
    }
  });

  const key = answers.find(({ word }) => word === fold(targets[0]?.text ?? '', language));
  if (key && !touchesOppositeSides(grid, key.path))
    faults.push({ kind: 'key', word: key.word, paths: [key.path] });

  const used = new Set(answers.flatMap(({ path }) => path));
  const spare = folded.tiles.flatMap((tile, cell) => (tile && !used.has(cell) ? cell : []));
  return spare.length > 0 ? [...faults, { kind: 'spare', word: '', paths: [spare] }] : faults;
}

/** Like `fixProposer`. A mosaic has no spare letter to change, so most faults call for a new grid. */
export function mosaicFixProposer(
  puzzle: Puzzle,
  { answers, missing }: Solution,
  rudeWords: readonly string[],
): (fault: Fault) => Iterable<Fix> {
  const { grid, targets, language } = puzzle;
  let laidAgain: Fix[] | undefined;

  function layAgain(): Fix[] {
    try {
      const made = makeMosaic(requestFor(puzzle, grid.tiles.join()), rudeWords, { attempts: ATTEMPTS });
      return [
        { label: 'Lay the words again', puzzle: { ...puzzle, grid: made.grid, targets: made.targets } },
      ];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  function block(cells: Path): Fix {
    const tiles = grid.tiles.map((tile, cell) => (cells.includes(cell) ? BLOCKED : tile));
    return {
      label: cells.length === 1 ? 'Block it' : 'Block them',
      puzzle: { ...puzzle, grid: { ...grid, tiles } },
    };
  }

  return function* ({ kind, paths: [cells = []] }) {
    // Cells that no word uses may be a missing word's own, with one letter mistyped.
    if ((kind === 'spare' || kind === 'empty') && missing.length === 0) yield block(cells);
    const across = answers.find(({ path }) => kind === 'key' && touchesOppositeSides(grid, path));
    const key = targets.find(({ text }) => fold(text, language) === across?.word);
    if (key) {
      const reordered = [key, ...targets.filter((target) => target !== key)];
      yield { label: `Make "${key.text}" the key word`, puzzle: { ...puzzle, targets: reordered } };
    }
    yield* (laidAgain ??= layAgain());
  };
}
