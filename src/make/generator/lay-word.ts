import { cellAt, columnOf, rowOf } from '../../core/puzzle/grid.ts';
import type { Path } from '../../core/puzzle/path.ts';
import { randomBelow, type Random } from '../../core/puzzle/random.ts';
import { EMPTY, hasLetters } from '../../core/puzzle/tile.ts';
import type { Balance } from './balance.ts';
import type { Draft, Entry } from './draft.ts';

/** Spread evenly, pack with the most shared letters, or use up cells by sharing none. */
export type Style = 'spread' | 'tight' | 'apart';

const TRIES = 12;
/** With a small alphabet, all the best spots may fail alike, so the last tries are made anywhere. */
const RANDOM_TRIES = 3;
const RATING_STEPS = 12;
const CROSSING_CHANCE = 0.35;
/** What a direction that is short of words is worth, in shared letters. */
const BALANCE_BONUS = 1.5;
const CROWDING_REACH = 2;

/** Puts a word on the best of its spots that spells nothing by accident. */
export function layWord(
  draft: Draft,
  entry: Entry,
  spots: readonly Path[],
  { style, balance }: { style: Style; balance: Balance },
  random: Random,
): void {
  if (spots.length === 0) return;
  draft.lookout.effort.spend(spots.length * RATING_STEPS);
  const rate =
    style === 'spread' ? spreadRating(draft, random) : sharingRating(draft, style === 'tight' ? 1 : -1);
  const gain = balance.gainFrom(draft.places.values());
  const ratings = spots.map((path) => rate(path) + BALANCE_BONUS * gain(path) + random());
  for (let tries = Math.min(TRIES, spots.length); tries > 0; tries--) {
    const best = ratings.reduce((most, rating, i) => (rating > (ratings[most] ?? rating) ? i : most), 0);
    const chosen = tries > RANDOM_TRIES || spots.length <= TRIES ? best : randomBelow(random, spots.length);
    if (draft.tryPlace(entry, spots[chosen] ?? [])) return;
    ratings[chosen] = -Infinity;
  }
}

const countShared = ({ grid }: Draft, path: Path): number =>
  path.reduce((count, cell) => (grid.tiles[cell] === EMPTY ? count : count + 1), 0);

const sharingRating = (draft: Draft, sign: number) => (path: Path) => sign * countShared(draft, path);

/** Favours quiet parts of the grid, the directions used least, and now and then a single crossing. */
function spreadRating(draft: Draft, random: Random): (path: Path) => number {
  const crowding = measureCrowding(draft);
  const headingOf = (path: Path): number => (path[1] ?? 0) - (path[0] ?? 0);
  const uses = new Map<number, number>();
  for (const path of draft.places.values()) uses.set(headingOf(path), (uses.get(headingOf(path)) ?? 0) + 1);
  const crossingBonus = random() < CROSSING_CHANCE ? 2 : 0;
  return (path) => {
    const shared = countShared(draft, path);
    const crowd = path.reduce((sum, cell) => sum + (crowding[cell] ?? 0), 0) / path.length;
    return (shared === 1 ? crossingBonus : -shared) - 6 * crowd - 2 * (uses.get(headingOf(path)) ?? 0);
  };
}

/** For each cell, the share of those near it that hold a letter. As a share, it does not favour the edges. */
function measureCrowding({ grid, lookout }: Draft): number[] {
  lookout.effort.spend(grid.tiles.length * RATING_STEPS);
  return grid.tiles.map((_, cell) => {
    const [row, column] = [rowOf(grid, cell), columnOf(grid, cell)];
    let open = 0;
    let taken = 0;
    for (let rows = -CROWDING_REACH; rows <= CROWDING_REACH; rows++) {
      for (let columns = -CROWDING_REACH; columns <= CROWDING_REACH; columns++) {
        const near = cellAt(grid, row + rows, column + columns);
        const tile = near === null ? undefined : grid.tiles[near];
        if (tile === EMPTY) open++;
        else if (tile !== undefined && hasLetters(tile)) taken++;
      }
    }
    return taken / (open + taken || 1);
  });
}
