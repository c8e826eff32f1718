import type { Dictionary } from '../../../core/dictionary/dictionary.ts';
import {
  bitOf,
  childWith,
  countBits,
  EDGE_SIZE,
  endsWord,
  FIRST,
  MASK,
  NO_EDGE,
  RANK,
  ROOT,
  SHARED_BIT,
  type Edge,
} from '../../../core/dictionary/graph.ts';
import { SHORTEST_DAILY_WORD } from '../../../core/puzzle/daily-days.ts';
import type { Cell, Grid } from '../../../core/puzzle/grid.ts';
import { neighboursOf } from '../../../core/puzzle/path.ts';
import { BLOCKED, type Tile } from '../../../core/puzzle/tile.ts';

export interface Survey {
  /** By their places in `listWords`. */
  readonly words: ReadonlySet<number>;
  /** For each cell, the number of words whose first path crosses it. */
  readonly uses: Int32Array;
}

/** No mask has this bit. */
const NO_LETTER = 30;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * Finds the words on boards of one shape, of up to 31 tiles. The solver does not promise which of a word's
 * paths it gives, and a day's board, which must never depend on the machine, is steered by those paths.
 */
export function createSurvey(shape: Grid, dictionary: Dictionary): (tiles: readonly Tile[]) => Survey {
  const { edges } = dictionary;
  // Tiles are numbered without the blocked cells, so that a set of them is one integer.
  const cells = [...shape.tiles.keys()].filter((cell) => shape.tiles[cell] !== BLOCKED);
  const setOf = (some: readonly Cell[]): number =>
    cells.reduce((set, cell, tile) => (some.includes(cell) ? set | (1 << tile) : set), 0);
  const neighbours = Int32Array.from(cells, (cell) => setOf(neighboursOf(shape, cell)));
  const allTiles = setOf(cells);
  const letters = new Int32Array(cells.length);
  const bits = new Int32Array(cells.length);
  const uses = new Int32Array(shape.tiles.length);
  let words = new Set<number>();

  function extend(parent: Edge, rankSoFar: number, length: number, path: number, choices: number): void {
    const mask = edges[parent + MASK]!;
    let fitting = 0;
    for (let left = choices; left !== 0; left &= left - 1) {
      const tile = lowestBit(left);
      fitting |= ((mask >> bits[tile]!) & 1) << tile;
    }
    for (; fitting !== 0; fitting &= fitting - 1) {
      const tile = lowestBit(fitting);
      const edge =
        bits[tile] === SHARED_BIT
          ? childWith(edges, parent, letters[tile]!)
          : edges[parent + FIRST]! + EDGE_SIZE * countBits(mask & ~(-1 << bits[tile]!));
      if (edge === NO_EDGE) continue;
      const rank = rankSoFar + edges[edge + RANK]!;
      const longer = path | (1 << tile);
      if (length >= SHORTEST_DAILY_WORD && endsWord(edges, edge) && !words.has(rank - 1)) {
        words.add(rank - 1);
        for (let left = longer; left !== 0; left &= left - 1) uses[cells[lowestBit(left)]!]!++;
      }
      extend(edge, rank, length + 1, longer, neighbours[tile]! & ~longer);
    }
  }

  return (tiles) => {
    cells.forEach((cell, tile) => {
      const letter = dictionary.letters.get(tiles[cell]!.charCodeAt(0));
      letters[tile] = letter ?? 0;
      bits[tile] = letter === undefined ? NO_LETTER : bitOf(letter);
    });
    words = new Set();
    uses.fill(0);
    extend(ROOT, 0, 1, 0, allTiles);
    return { words, uses };
  };
}
