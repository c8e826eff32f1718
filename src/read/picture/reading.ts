import { describePlace, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { plural } from '../../core/puzzle/plural.ts';
import { createPuzzle, createTarget, type Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Tile } from '../../core/puzzle/tile.ts';
import { shareOf, type Frame } from './geometry.ts';
import { readList, type ListReading } from './listed-words.ts';
import type { CellReading } from './read-cells.ts';
import type { TextLine } from './text-lines.ts';

/** What was seen in a picture, before its grid and its list corrected each other. */
export interface Evidence {
  readonly width: number;
  readonly cells: readonly CellReading[];
  readonly lines: readonly TextLine[];
}

export interface Verdict {
  readonly grid: Grid;
  readonly doubtful: readonly Cell[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
}

export interface PictureReading extends Verdict {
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
  readonly caution: keyof typeof CAUTIONS | null;
}

/** Lets the grid and the list correct each other. The player's mends outweigh both. */
export function weigh(
  { width, cells: seen, lines }: Evidence,
  mends: ReadonlyMap<Cell, Tile> = new Map(),
): Verdict & ListReading {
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
  const list = readList(gridOf(mended), mended, lines);
  // The empty corners of a shaped grid are meant, and a lone gap is not.
  const isShaped = shareOf(seen, (own) => own.seen.length === 0) > 0.1;
  const doubtful = list.cells.flatMap((own, cell) =>
    own.sure || (isShaped && own.seen.length === 0) ? [] : cell,
  );
  return { ...list, grid: gridOf(list.cells), doubtful };
}

export const RETAKE =
  'Lay the page flat in good light, fill the frame with the grid, tap to focus, and hold still.';

export const CAUTIONS = {
  dice: 'Dice are hard to read, so check these against the tray.',
  blurred: `This picture is blurred or small, so the reading is unsure. ${RETAKE}`,
  unsure: `Many letters are unsure, so check them against the picture. ${RETAKE}`,
  turned: 'The letters do not seem to be upright this way. Turn the picture until they are.',
  script:
    'These letters seem to be in another script, or in an unusual type. Only Latin letters can be read from a picture.',
};

export const LIST_IS_CUT =
  'This picture has more text than can be read at once, so the list may lack words. Check it, and add the rest.';

export const puzzleOf = (grid: Grid, words: readonly string[], title: string): Puzzle =>
  createPuzzle({ title, grid, targets: words.map((word) => createTarget(word)) });

const MOST_NAMED = 8;

/** What someone who cannot see the marks on a screen must be told. */
export function notesOn({ grid, doubtful, unplaced, isListCut, caution }: PictureReading): string[] {
  const named = doubtful
    .slice(0, MOST_NAMED)
    .map((cell) => `"${grid.tiles[cell]}" at ${describePlace(grid, cell)}`);
  const more = doubtful.length > MOST_NAMED ? '; and more' : '';
  return [
    ...(caution ? [CAUTIONS[caution]] : []),
    ...(named.length > 0
      ? [`Unsure of ${plural(doubtful.length, 'cell')}: ${named.join('; ')}${more}.`]
      : []),
    ...(isListCut ? [LIST_IS_CUT] : []),
    ...unplaced.map((text) => `"${text}" was left out of the list, because the grid does not spell it.`),
  ];
}
