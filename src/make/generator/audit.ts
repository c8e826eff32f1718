import type { Cell } from '../../core/puzzle/grid.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import type { Path } from '../../core/puzzle/path.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import type { LetterWeights } from '../../core/puzzle/random.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { inspect, keyOf, type Fault, type FaultKind } from './faults.ts';
import { lookoutFor } from './fill.ts';
import { fixProposer, lastResort, mosaicFixProposer, placeOf, type Fix } from './fixes.ts';
import { createWordTree, directionOf } from './line-runs.ts';
import { cellsForMessage, messageTiles } from './message.ts';
import { makingOf } from './options.ts';

export interface Finding {
  readonly kind: FaultKind;
  readonly message: Note;
  readonly cells: readonly Cell[];
  /** Removes this finding and brings no new one. */
  readonly fix?: Fix;
}

/** Each fix is tested by checking the puzzle again. This bounds those tests, in cells and letters read. */
const TEST_BUDGET = 30_000;
const RUN_COST = 5;
const UNDECIDED_COST = 20_000;
/** One more than the wording names, so that it can tell when there are others. */
const PLACES_GIVEN = 4;

export function auditPuzzle(puzzle: Puzzle, rudeWords: readonly string[], weights: LetterWeights): Finding[] {
  const words = puzzle.targets.map(({ text }) => fold(text, puzzle.language));
  const tree = createWordTree([...words, ...rudeWords]);
  const { solution, faults } = inspect(puzzle, tree);
  if (faults.length === 0) return [];

  const known = new Set(faults.map(keyOf));
  const propose = makingOf(puzzle).wordsFillGrid
    ? mosaicFixProposer(puzzle, solution, rudeWords)
    : fixProposer(puzzle, solution, lookoutFor(puzzle, solution, rudeWords), weights);
  const testCost =
    2 * puzzle.grid.tiles.length +
    words.join('').length +
    faults.flatMap(({ paths }) => paths).length * RUN_COST +
    solution.undecided.length * UNDECIDED_COST;
  let budget = TEST_BUDGET;

  function findFix(fault: Fault): Fix | undefined {
    // Empty cells are the commonest finding, so their fix is tested even if the budget is spent.
    const mayTest = (): boolean => budget > 0 || fault.kind === 'empty';
    for (const fix of mayTest() ? propose(fault) : []) {
      budget -= testCost;
      const left = inspect(fix.puzzle, tree).faults.map(keyOf);
      if (left.every((key) => known.has(key) && key !== keyOf(fault))) return fix;
      if (!mayTest()) break;
    }
    if (fault.kind === 'missing') budget -= puzzle.grid.tiles.length;
    return lastResort(puzzle, words, fault);
  }

  return faults.map((fault) => {
    const fix = findFix(fault);
    const cells =
      fault.kind === 'message'
        ? cellsForMessage(puzzle, solution).slice(0, messageTiles(puzzle).length)
        : [...new Set(fault.paths.flat())];
    const message = describe(puzzle, fault, puzzle.targets[words.indexOf(fault.word)]?.text);
    return { kind: fault.kind, message, cells, ...(fix && { fix }) };
  });
}

function describe({ grid }: Puzzle, { kind, paths }: Fault, word = ''): Note {
  const [path = []] = paths;
  const route = (cells: Path): Note => note('fault-route', directionOf(grid, cells), placeOf(grid, cells));
  switch (kind) {
    case 'repeated':
      return note('fault-repeated', word, paths.length, paths.slice(0, PLACES_GIVEN).map(route));
    case 'direction':
      return note('fault-direction', word, route(path));
    case 'rude':
      return note('fault-rude', route(path));
    case 'overlap':
    case 'crossing':
      return note(`fault-${kind}`, word, placeOf(grid, path));
    case 'spare':
    case 'empty':
      return note(`fault-${kind}`, path.length, placeOf(grid, path));
    default:
      return note(`fault-${kind}`, word);
  }
}
