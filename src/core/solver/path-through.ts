import type { Cell } from '../puzzle/grid.ts';
import { isLegalPath, neighboursOf, type Path } from '../puzzle/path.ts';
import type { Board } from '../puzzle/puzzle.ts';
import { fold } from '../puzzle/spelling.ts';

/** Far more than a real word needs; it only stops a grid of one repeated letter from taking for ever. */
const MAX_STEPS = 5_000;

/** Returns a search for a path that spells a folded word and passes through the given cell. */
export function createPathThrough(
  { grid, rules, language }: Board,
  cell: Cell,
): (word: string) => Path | null {
  const letters = grid.tiles.map((tile) => fold(tile, language));
  const neighbours = letters.map((_, each) => neighboursOf(grid, each).filter((next) => letters[next]));
  let steps = 0;

  /** Grows the path backwards until it has spelled `before`, then forwards until it has spelled `after`. */
  function grow(path: Path, before: string, after: string): Path | null {
    if (++steps > MAX_STEPS || !isLegalPath(grid, rules, path)) return null;
    if (before === '' && after === '') return path;
    for (const next of neighbours[path.at(before ? 0 : -1) ?? cell] ?? []) {
      const tile = letters[next] ?? '';
      if (!(before ? before.endsWith(tile) : after.startsWith(tile))) continue;
      const grown = before
        ? grow([next, ...path], before.slice(0, -tile.length), after)
        : grow([...path, next], before, after.slice(tile.length));
      if (grown) return grown;
    }
    return null;
  }

  return (word) => {
    const tile = letters[cell];
    if (!tile) return null;
    steps = 0;
    for (let at = word.indexOf(tile); at >= 0; at = word.indexOf(tile, at + 1)) {
      const path = grow([cell], word.slice(0, at), word.slice(at + tile.length));
      if (path) return path;
    }
    return null;
  };
}
