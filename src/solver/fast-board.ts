import type { Dictionary } from '../dictionary/dictionary.ts';
import { bitOf, SHARED_BIT } from '../dictionary/graph.ts';
import { DIRECTIONS, STEPS } from '../puzzle/directions.ts';
import { checkGridSize, type Grid } from '../puzzle/grid.ts';
import { MAX_SIDE } from '../puzzle/limits.ts';
import { fold } from '../puzzle/spelling.ts';

/** Cells lie at places in rows of one length, inside a border, so each neighbour is a fixed distance away. */
export const ROW = 64;
export const PLACES = (MAX_SIDE + 2) * ROW;
/** The distance to the neighbour in each of the eight ways. */
export const OFFSETS = DIRECTIONS.map((direction) => STEPS[direction][0] * ROW + STEPS[direction][1]);

/** No mask has this bit, so no word enters a place that has it. */
const NO_BIT = 31;

/** A grid in the terms of one dictionary. Its arrays are written over for each grid. */
export function createFastBoard() {
  /** By cell. */
  const places = new Int32Array(PLACES);
  /** By place, as are all the rest. */
  const cells = new Int32Array(PLACES);
  /** The mask bit of the tile's first letter. */
  const bits = new Int32Array(PLACES);
  /** The bits of the eight neighbours, together. */
  const masksAround = new Int32Array(PLACES);
  /** The letters of a tile that its bit does not tell in full: it has several, or one that shares its bit. */
  const spellings = Array.from({ length: PLACES }, (): number[] | null => null);

  function spell(place: number, tile: string, { letters, language }: Dictionary): void {
    const spelling: number[] = [];
    for (const letter of fold(tile, language)) spelling.push(letters.get(letter.codePointAt(0)!) ?? -1);
    spellings[place] = spelling;
    bits[place] = spelling.length === 0 || spelling.includes(-1) ? NO_BIT : bitOf(spelling[0]!);
  }

  /** Returns whether any tile has a spelling. */
  function load({ height, width, tiles }: Grid, dictionary: Dictionary): boolean {
    checkGridSize(height, width);
    for (let column = 0; column <= width + 1; column++) {
      bits[column] = bits[(height + 1) * ROW + column] = NO_BIT;
    }
    for (let row = 1, cell = 0; row <= height; row++) {
      bits[row * ROW] = bits[row * ROW + width + 1] = NO_BIT;
      for (let place = row * ROW + 1; place <= row * ROW + width; place++, cell++) {
        const tile = tiles[cell]!;
        // A tile that is found among the dictionary's letters is already folded.
        const letter = tile.length === 1 ? dictionary.letters.get(tile.charCodeAt(0)) : undefined;
        places[cell] = place;
        cells[place] = cell;
        if (letter !== undefined && letter < SHARED_BIT) {
          bits[place] = letter;
          spellings[place] = null;
        } else spell(place, tile, dictionary);
      }
    }
    let hasSpellings = false;
    for (let cell = 0; cell < tiles.length; cell++) {
      const place = places[cell]!;
      let mask = 0;
      for (const offset of OFFSETS) mask |= 1 << bits[place + offset]!;
      // The first letter of a spelled tile is followed by its own letters, so any may come next.
      masksAround[place] = spellings[place] ? -1 : mask;
      hasSpellings ||= spellings[place] !== null;
    }
    return hasSpellings;
  }

  return { places, cells, bits, masksAround, spellings, load };
}
