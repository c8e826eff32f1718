import type { Path } from '../../core/puzzle/path.ts';
import { pick, randomBelow, type Random } from '../../core/puzzle/random.ts';
import { EMPTY } from '../../core/puzzle/tile.ts';
import type { Draft } from './draft.ts';
import type { FindSpots } from './spots.ts';

const SHORTEST = 3;
const LONGEST = 5;
const TRIES_A_DECOY = 5;

/**
 * Writes the beginnings of placed words into empty cells, where the whole word would have had room.
 * The filler that follows never completes a word, so each one fails.
 */
export function plantDecoys(draft: Draft, count: number, findSpots: FindSpots, random: Random): void {
  const { tiles } = draft.grid;
  const entries = [...draft.places.keys()].filter(({ length }) => length > SHORTEST);
  const emptyAlong = (path: Path): Path => path.filter((cell) => tiles[cell] === EMPTY);

  for (let turn = 0, planted = 0; planted < count && turn < count * TRIES_A_DECOY; turn++) {
    const entry = entries[turn % entries.length];
    if (!entry) return;
    const length = Math.min(entry.length - 1, SHORTEST + randomBelow(random, LONGEST - SHORTEST + 1));
    const starts = findSpots(entry)
      .map((spot) => spot.slice(0, length))
      .filter((start) => emptyAlong(start).length >= length - 1);
    if (starts.length === 0) continue;
    const start = pick(random, starts);
    const cells = emptyAlong(start);
    if (cells.every((cell) => draft.tryWrite(cell, entry[start.indexOf(cell)] ?? EMPTY))) planted++;
    else for (const cell of cells) tiles[cell] = EMPTY;
  }
}
