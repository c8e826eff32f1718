import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Language } from '../puzzle/languages.ts';
import { neighboursOf } from '../puzzle/path.ts';
import { fold } from '../puzzle/spelling.ts';

/** A grid made ready to be searched for one word after another. */
export interface FoldedGrid extends Grid {
  /** Folded, and empty where no word may pass. */
  readonly tiles: readonly string[];
  /** The cells that hold a letter, in reading order: a cell comes twice if it holds the letter twice. */
  cellsWith(letter: string): readonly Cell[];
  /** The neighbours that hold letters. */
  around(cell: Cell): readonly Cell[];
}

export function foldGrid(grid: Grid, language: Language): FoldedGrid {
  const tiles = grid.tiles.map((tile) => fold(tile, language));
  const cellsByLetter = new Map<string, Cell[]>();
  tiles.forEach((tile, cell) => {
    for (const letter of tile) {
      if (!cellsByLetter.get(letter)?.push(cell)) cellsByLetter.set(letter, [cell]);
    }
  });
  const neighbours = Array<Cell[] | undefined>(tiles.length);
  return {
    ...grid,
    tiles,
    cellsWith: (letter) => cellsByLetter.get(letter) ?? [],
    around: (cell) => (neighbours[cell] ??= neighboursOf(grid, cell).filter((next) => tiles[next])),
  };
}

/** Where the word goes on after a tile is read at `position`, or 0 if the tile does not fit there. */
export function readTile(tile: string, word: string, position: number, partial: boolean): number {
  if (tile.charCodeAt(0) !== word.charCodeAt(position)) return 0;
  if (tile.length === 1 || word.startsWith(tile, position)) return position + tile.length;
  return partial && tile.startsWith(word.slice(position)) ? word.length : 0;
}
