import { InputError } from '../../../core/puzzle/input-error.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Solution } from '../../../core/puzzle/solution.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { BLOCKED } from '../../../core/puzzle/tile.ts';
import { foldGrid } from '../../../core/solver/folded-grid.ts';
import { allPathsOf, cornersOf } from '../../../core/solver/mosaic-paths.ts';
import type { Fault } from '../faults.ts';
import type { Fix } from '../fixes.ts';
import { requestFor } from '../options.ts';
import { touchesOppositeSides } from './frame.ts';
import { makeMosaic } from './make-mosaic.ts';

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
