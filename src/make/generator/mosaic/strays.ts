import type { Cell } from '../../../core/puzzle/grid.ts';
import type { Entry } from '../draft.ts';
import type { Run, WordTree } from '../line-runs.ts';
import type { Guard, Piece, Tiling } from './tiling.ts';

/** Words of one repeated letter have too many paths to try. Past this, the cell is at fault. */
const MOST_STEPS_A_CELL = 3_000;

/** Every crooked path that spells a word of the tree. A cell whose search was cut short comes with no word. */
export function tracedRuns({ tiles, steps }: Tiling, tree: WordTree): Run[] {
  const runs: Run[] = [];
  const path: Cell[] = [];
  let stepsLeft = 0;
  function visit(cell: Cell, parent: WordTree): void {
    const tile = tiles[cell]!;
    let node: WordTree | undefined = parent;
    for (let i = 0; node && i < tile.length; i++) node = node.next.get(tile.charCodeAt(i));
    if (!node || path.includes(cell) || --stepsLeft < 0) return;
    path.push(cell);
    if (node.word) runs.push({ word: node.word, path: [...path] });
    for (const { to } of steps[cell]!) visit(to, node);
    path.pop();
  }
  for (const cell of tiles.keys()) {
    stepsLeft = MOST_STEPS_A_CELL;
    visit(cell, tree);
    if (stepsLeft < 0) return [...runs, { word: '', path: [cell] }];
  }
  return runs;
}

/** Objects to a letter that lets a word, or as much as is laid of its own, be traced over other words' cells. */
export function strayGuard(entries: readonly Entry[]): Guard {
  const occurrences = new Map<string, { piece: Piece; at: number }[]>();
  entries.forEach((entry, piece) =>
    entry.forEach((letter, at) =>
      occurrences.set(letter, [...(occurrences.get(letter) ?? []), { piece, at }]),
    ),
  );

  return ({ tiles, owners, steps }, cell, laid) => {
    const path = [cell];
    let stepsLeft = MOST_STEPS_A_CELL;

    /** Grows a path from the letter at `at`, back to the first letter and then on to the last. */
    function canStray(letters: Entry, piece: Piece, at: number): boolean {
      function grow(from: Cell, next: number): boolean {
        if (next < 0) return grow(cell, at + 1);
        if (next === letters.length) return path.some((used) => owners[used] !== piece);
        for (const { to } of steps[from]!) {
          if (tiles[to] !== letters[next] || path.includes(to)) continue;
          path.push(to);
          if (--stepsLeft < 0 || grow(to, next < at ? next - 1 : next + 1)) return true;
          path.pop();
        }
        return false;
      }
      return grow(cell, at - 1);
    }

    return (
      canStray(laid, owners[cell]!, laid.length - 1) ||
      occurrences.get(tiles[cell]!)!.some(({ piece, at }) => canStray(entries[piece]!, piece, at))
    );
  };
}
