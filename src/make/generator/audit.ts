import { DIRECTION_NAMES } from '../../core/puzzle/directions.ts';
import { describePlace, type Cell } from '../../core/puzzle/grid.ts';
import type { Path } from '../../core/puzzle/path.ts';
import { plural } from '../../core/puzzle/plural.ts';
import { isMosaic, type Puzzle } from '../../core/puzzle/puzzle.ts';
import type { LetterWeights } from '../../core/puzzle/random.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { directionOf, inspect, keyOf, type Fault, type FaultKind, mosaicFixProposer } from './faults.ts';
import { lookoutFor } from './fill.ts';
import { fixProposer, lastResort, type Fix } from './fixes.ts';
import { createWordTree } from './line-runs.ts';
import { cellsForMessage, messageTiles } from './message.ts';

export interface Finding {
  readonly kind: FaultKind;
  readonly message: string;
  readonly cells: readonly Cell[];
  /** Removes this finding and brings no new one. */
  readonly fix?: Fix;
}

/** Each fix is tested by checking the puzzle again. This bounds those tests, in cells and letters read. */
const TEST_BUDGET = 30_000;
const RUN_COST = 5;
const UNDECIDED_COST = 20_000;
const PLACES_NAMED = 3;

export function auditPuzzle(puzzle: Puzzle, rudeWords: readonly string[], weights: LetterWeights): Finding[] {
  const words = puzzle.targets.map(({ text }) => fold(text, puzzle.language));
  const tree = createWordTree([...words, ...rudeWords]);
  const { solution, faults } = inspect(puzzle, tree);
  if (faults.length === 0) return [];

  const known = new Set(faults.map(keyOf));
  const propose = isMosaic(puzzle)
    ? mosaicFixProposer(puzzle, solution, rudeWords)
    : fixProposer(puzzle, solution, lookoutFor(puzzle, solution, rudeWords), weights);
  const testCost =
    2 * puzzle.grid.tiles.length +
    words.join('').length +
    faults.flatMap(({ paths }) => paths).length * RUN_COST +
    solution.undecided.length * UNDECIDED_COST;
  let budget = TEST_BUDGET;

  function findFix(fault: Fault): Fix | undefined {
    // Empty cells come last but are the commonest finding, so their fix does not wait its turn.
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
    const message = describe(puzzle, fault, `"${puzzle.targets[words.indexOf(fault.word)]?.text}"`);
    return { kind: fault.kind, message, cells, ...(fix && { fix }) };
  });
}

function describe(puzzle: Puzzle, { kind, paths }: Fault, word: string): string {
  const [path = []] = paths;
  const startOf = (cells: Path): string => describePlace(puzzle.grid, cells[0] ?? 0);
  const route = (cells: Path): string => {
    const direction = directionOf(puzzle, cells);
    return `${direction ? `${DIRECTION_NAMES[direction]} from` : 'at'} ${startOf(cells)}`;
  };
  switch (kind) {
    case 'missing':
      return `${word} is not in the grid.`;
    case 'undecided':
      return `${word} could not be checked: the grid has too many paths that nearly spell it.`;
    case 'repeated': {
      const times = paths.length === 2 ? 'twice' : plural(paths.length, 'time');
      const more = paths.length > PLACES_NAMED ? '; and elsewhere' : '';
      return `${word} is in the grid ${times}: ${paths.slice(0, PLACES_NAMED).map(route).join('; ')}${more}.`;
    }
    case 'direction':
      return `${word} runs ${route(path)}, which is not one of this puzzle's directions.`;
    case 'ambiguous':
      return `${word} can be traced over more than one set of cells.`;
    case 'overlap':
      return `${word} shares the cell at ${startOf(path)} with another word.`;
    case 'crossing':
      return `${word} crosses a line beside ${startOf(path)}.`;
    case 'key':
      return `The key word, ${word}, does not touch two opposite sides.`;
    case 'spare':
      return path.length === 1
        ? `The letter at ${startOf(path)} belongs to no word.`
        : `${plural(path.length, 'letter')} belong to no word, the first at ${startOf(path)}.`;
    case 'rude':
      return `A rude word can be read ${route(path)}.`;
    case 'message':
      return 'The leftover letters do not spell the hidden message.';
    case 'empty':
      return path.length === 1
        ? `The cell at ${startOf(path)} is empty.`
        : `${plural(path.length, 'cell')} are empty, the first at ${startOf(path)}.`;
  }
}
