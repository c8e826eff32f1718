import type { Dictionary } from '../../dictionary/dictionary.ts';
import { childWith, endsWord, MASK, RANK, ROOT, type Edge } from '../../dictionary/graph.ts';
import { SHORTEST_DAILY_WORD } from '../../puzzle/daily-days.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { neighboursOf } from '../../puzzle/path.ts';
import { BLOCKED, type Tile } from '../../puzzle/tile.ts';

export interface Survey {
  /** By their places in `listWords`. */
  readonly words: ReadonlySet<number>;
  /** For each cell, the number of words whose first path crosses it. */
  readonly uses: Int32Array;
}

/** No mask of a dictionary of A to Z has this bit. */
const TAKEN = 30;

/**
 * Finds the words on boards of one shape. The solver does not promise which of a word's paths it gives, and
 * a day's board, which must never depend on the machine, is steered by those paths.
 */
export function createSurvey(shape: Grid, dictionary: Dictionary): (tiles: readonly Tile[]) => Survey {
  const { edges } = dictionary;
  const cells = [...shape.tiles.keys()];
  const neighbours = cells.map((cell) =>
    neighboursOf(shape, cell).filter((next) => shape.tiles[next] !== BLOCKED),
  );
  const letters = new Int32Array(cells.length);
  const path = new Int32Array(cells.length);
  const uses = new Int32Array(cells.length);
  let words = new Set<number>();

  function extend(parent: Edge, rankSoFar: number, length: number, choices: readonly Cell[]): void {
    const mask = edges[parent + MASK]!;
    for (const cell of choices) {
      const letter = letters[cell]!;
      if (((mask >> letter) & 1) === 0) continue;
      const edge = childWith(edges, parent, letter);
      const rank = rankSoFar + edges[edge + RANK]!;
      path[length - 1] = cell;
      if (length >= SHORTEST_DAILY_WORD && endsWord(edges, edge) && !words.has(rank - 1)) {
        words.add(rank - 1);
        for (let step = 0; step < length; step++) uses[path[step]!]!++;
      }
      letters[cell] = TAKEN;
      extend(edge, rank, length + 1, neighbours[cell]!);
      letters[cell] = letter;
    }
  }

  return (tiles) => {
    for (const cell of cells) letters[cell] = dictionary.letters.get(tiles[cell]!.charCodeAt(0)) ?? TAKEN;
    words = new Set();
    uses.fill(0);
    extend(ROOT, 0, 1, cells);
    return { words, uses };
  };
}
