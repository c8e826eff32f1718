import type { Cell } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import { readTile, type FoldedGrid } from './folded-grid.ts';

export type PathResult = Path | 'missing' | 'undecided';

export interface PathOptions {
  /** The first cell. */
  readonly start?: Cell;
  /** Whether the last tile may run past the word's end, so that typing Q takes a Qu tile. */
  readonly partial?: boolean;
  /** Cells to try first, step by step, so that a typed trace does not jump about. */
  readonly prefer?: Path;
}

export interface Budget {
  steps: number;
}

export interface CrookedSearch extends PathOptions {
  readonly revisit: boolean;
  /** The search spends these steps, and is undecided if they run out. */
  readonly budget: Budget;
  /** Turns a path down, to make the search go on. */
  readonly accept?: (path: Path) => boolean;
}

/** Enough to settle any word when cells may be revisited: 50 × 50 cells, 64 letters, 8 neighbours. */
export const STEPS_FOR_ONE_WORD = 2_000_000;

/** Extending a path, or visiting a cell in `hasRoom`, takes about as long as this many looks at a neighbour. */
const COSTLY_STEP = 16;

function countEach(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const letter of text) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

/** Depth first. It prunes by the grid's stock of each letter, by what revisit would allow, and by the room left. */
export function crookedPath(grid: FoldedGrid, word: string, search: CrookedSearch): PathResult {
  const { revisit, budget, start, partial = false, prefer = [], accept = () => true } = search;
  for (const [letter, count] of countEach(word)) {
    if (grid.cellsWith(letter).length < (revisit ? 1 : count)) return 'missing';
  }
  const path: Cell[] = [];
  /** For each position in the word, by cell: 1 if the word can be finished from there, 2 if not. */
  const finishable: Uint8Array[] = [];
  const read = (cell: Cell, position: number): number =>
    readTile(grid.tiles[cell] ?? '', word, position, partial);

  /** Whether the rest of the word could be read from a cell if cells could be revisited. */
  function canFinish(cell: Cell, position: number): boolean {
    budget.steps--;
    const next = read(cell, position);
    if (next === 0 || next === word.length) return next > 0;
    const known = (finishable[position] ??= new Uint8Array(grid.tiles.length));
    if (known[cell] === 0 && budget.steps > 0) {
      known[cell] = grid.around(cell).some((neighbour) => canFinish(neighbour, next)) ? 1 : 2;
    }
    return known[cell] === 1;
  }

  /** Whether the unused cells that the path can still get to hold the rest of the word's letters. */
  function hasRoom(from: Cell, position: number): boolean {
    const wanted = countEach(word.slice(position));
    let lacking = wanted.size;
    const seen = new Set(path);
    const reached = [from];
    budget.steps -= word.length * 2;
    for (const cell of reached) {
      budget.steps -= COSTLY_STEP;
      for (const neighbour of grid.around(cell)) {
        if (seen.has(neighbour)) continue;
        seen.add(neighbour);
        const letters = [...grid.tiles[neighbour]!].filter((letter) => wanted.has(letter));
        if (letters.length > 0) reached.push(neighbour);
        for (const letter of letters) {
          wanted.set(letter, wanted.get(letter)! - 1);
          if (wanted.get(letter) === 0 && --lacking === 0) return true;
        }
      }
    }
    return false;
  }

  function extend(cells: readonly Cell[], position: number): boolean {
    if (position === word.length) return accept(path);
    budget.steps -= COSTLY_STEP;
    const preferred = prefer[path.length] ?? -1;
    const ordered = cells.includes(preferred) ? new Set([preferred, ...cells]) : cells;
    // `hasRoom` is slow, so it is asked only after a first dead end.
    let roomKnown = revisit || path.length === 0;
    for (const cell of ordered) {
      if (budget.steps <= 0) return false;
      if (!canFinish(cell, position) || (!revisit && path.includes(cell))) continue;
      path.push(cell);
      if (extend(grid.around(cell), read(cell, position))) return true;
      path.pop();
      roomKnown ||= hasRoom(path.at(-1)!, position);
      if (!roomKnown) return false;
    }
    return false;
  }

  const [firstLetter = ''] = word;
  if (extend(start === undefined ? grid.cellsWith(firstLetter) : [start], 0)) return path;
  return budget.steps > 0 ? 'missing' : 'undecided';
}
