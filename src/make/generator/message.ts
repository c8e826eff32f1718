import { tileAt, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { letteringOf } from '../../core/puzzle/lettering.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { BLOCKED, EMPTY } from '../../core/puzzle/tile.ts';
import { entryOf, inOrderOf, spellMessage, type Entry } from './draft.ts';

/** The cells that are neither blocked nor used by an answer, in reading order. */
export function leftoverCells(grid: Grid, solution: Solution): Cell[] {
  const used = new Set(solution.answers.flatMap(({ path }) => path));
  return grid.tiles.flatMap((tile, cell) => (tile === BLOCKED || used.has(cell) ? [] : cell));
}

export const spelledMessage = (puzzle: Puzzle): string =>
  puzzle.message && spellMessage(puzzle.message, letteringOf(puzzle));

export const messageTiles = (puzzle: Puzzle): Entry => entryOf(spelledMessage(puzzle));

/** The leftover cells in the order that the puzzle's message would take them. */
export const cellsForMessage = ({ grid, message }: Puzzle, solution: Solution): Cell[] =>
  inOrderOf(message, grid, leftoverCells(grid, solution));

/** The first leftover cells, if they spell the puzzle's hidden message; otherwise none. */
export function messageCells(puzzle: Puzzle, solution: Solution): Cell[] {
  const { grid, message, language } = puzzle;
  const wanted = fold(message, language);
  // In version 1 files, even a Hebrew or Arabic message runs from the left.
  for (const order of [cellsForMessage(puzzle, solution), leftoverCells(grid, solution)]) {
    const cells: Cell[] = [];
    let spelled = '';
    for (const cell of order) {
      if (spelled.length >= wanted.length || tileAt(grid, cell) === EMPTY) break;
      spelled += fold(tileAt(grid, cell), language);
      cells.push(cell);
    }
    if (spelled === wanted) return cells;
  }
  return [];
}
