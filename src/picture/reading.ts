import { describePlace, type Cell, type Grid } from '../puzzle/grid.ts';
import { plural } from '../puzzle/plural.ts';
import { createPuzzle, createTarget, type Puzzle } from '../puzzle/puzzle.ts';
import type { Frame } from './geometry.ts';

export interface PictureReading {
  readonly grid: Grid;
  /** Where each cell is, in the pixels that were read. */
  readonly places: readonly Frame[];
  /** The quarter turns clockwise that set the picture upright. */
  readonly turns: number;
  readonly doubtful: readonly Cell[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
  /** Why the reading as a whole needs checking, if it does. */
  readonly caution: keyof typeof CAUTIONS | null;
}

export const RETAKE = 'Lay the page flat in good light, fill the frame with the grid, and hold still.';

export const CAUTIONS = {
  dice: 'Dice are hard to read, so check these against the tray.',
  blurred: `The reading is unsure, perhaps because the picture is blurred or small. ${RETAKE}`,
  script:
    'These letters seem to be in another script, or in an unusual type. Only Latin letters can be read from a picture.',
};

export const puzzleOf = (grid: Grid, words: readonly string[]): Puzzle =>
  createPuzzle({ grid, targets: words.map((word) => createTarget(word)) });

const MOST_NAMED = 8;

/** What someone who cannot see the marks on a screen must be told. */
export function notesOn({ grid, doubtful, unplaced, caution }: PictureReading): string[] {
  const named = doubtful
    .slice(0, MOST_NAMED)
    .map((cell) => `"${grid.tiles[cell]}" at ${describePlace(grid, cell)}`);
  const more = doubtful.length > MOST_NAMED ? '; and more' : '';
  return [
    ...(caution ? [CAUTIONS[caution]] : []),
    ...(named.length > 0
      ? [`Unsure of ${plural(doubtful.length, 'cell')}: ${named.join('; ')}${more}.`]
      : []),
    ...unplaced.map((text) => `"${text}" was left out of the list, because the grid does not spell it.`),
  ];
}
