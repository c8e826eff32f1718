import { note, type Note } from '../../core/puzzle/note.ts';
import { columnOf, rowOf, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { createPuzzle, createTarget, type Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Tile } from '../../core/puzzle/tile.ts';
import { shareOf, type Frame } from './geometry.ts';
import { findListedWords, type ListedWords } from './listed-words.ts';
import type { CellReading } from './read-cells.ts';
import type { TextLine } from './text-lines.ts';

/** What was seen in a picture, before its grid and its list corrected each other. */
export interface Evidence {
  readonly width: number;
  readonly cells: readonly CellReading[];
  readonly lines: readonly TextLine[];
}

interface GridAndWords {
  readonly grid: Grid;
  readonly doubtful: readonly Cell[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
}

export interface PictureReading extends GridAndWords {
  readonly evidence: Evidence;
  /** As printed above the grid, or empty. */
  readonly title: string;
  /** Where each cell is, in the pixels that were read. */
  readonly places: readonly Frame[];
  /** The quarter turns clockwise that set the picture upright. */
  readonly turns: number;
  /** The list goes on past the most text that is read. */
  readonly isListCut: boolean;
  /** Why the reading as a whole needs checking, if it does. */
  readonly caution: 'dice' | 'blurred' | 'unsure' | 'turned' | 'script' | null;
}

/** Lets the grid and the list correct each other. The player's mends outweigh both. */
export function weigh(
  { width, cells: seen, lines }: Evidence,
  mends: ReadonlyMap<Cell, Tile> = new Map(),
): GridAndWords & ListedWords {
  const gridOf = (cells: readonly CellReading[]): Grid => ({
    height: cells.length / width,
    width,
    tiles: cells.map(({ tile }) => tile),
  });
  const mended = seen.map((own, cell) => {
    const tile = mends.get(cell);
    return tile === undefined
      ? own
      : { ...own, tile, chances: new Map([[tile, 1]]), sure: true, mended: true };
  });
  const list = findListedWords(gridOf(mended), mended, lines);
  // Many empty cells mean a shaped grid, but a lone gap is probably a missed letter.
  const isShaped = shareOf(seen, (own) => own.seen.length === 0) > 0.1;
  const doubtful = list.cells.flatMap((own, cell) =>
    own.sure || (isShaped && own.seen.length === 0) ? [] : cell,
  );
  return { ...list, grid: gridOf(list.cells), doubtful };
}

export const puzzleOf = (grid: Grid, words: readonly string[], title: string): Puzzle =>
  createPuzzle({ title, grid, targets: words.map((word) => createTarget(word)) });

const MOST_NAMED = 8;

/** The warnings for the command, which cannot mark cells as the page does. */
export function notesOn({ grid, doubtful, unplaced, isListCut, caution }: PictureReading): Note[] {
  const named = doubtful
    .slice(0, MOST_NAMED)
    .map((cell) => note('picture-cell', grid.tiles[cell]!, rowOf(grid, cell) + 1, columnOf(grid, cell) + 1));
  return [
    ...(caution ? [note(`caution-${caution}`)] : []),
    ...(named.length > 0 ? [note('picture-unsure-cells', doubtful.length, named)] : []),
    ...(isListCut ? [note('picture-list-cut')] : []),
    ...unplaced.map((text) => note('picture-word-unplaced', text)),
  ];
}
