import { columnOf, rowOf, type Cell, type Grid } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import type { FoldedGrid } from './folded-grid.ts';
import { createWordSearch } from './word-search.ts';

/** A valid mosaic gives a word a few paths at most, all over the same cells. */
const MOST_PATHS = 200;
const MOST_TRIES = 50_000;

/** Each word's paths, up to a limit. */
export function allPathsOf(grid: FoldedGrid, words: readonly string[]): Path[][] {
  const search = createWordSearch(grid, false);
  return words.map((word) => {
    const paths: Path[] = [];
    search(word, (path) => paths.push([...path]) === MOST_PATHS);
    return paths;
  });
}

/** The corners that a path's diagonal steps pass through, each named by the cell to its top left. */
export function cornersOf(grid: Grid, path: Path): Cell[] {
  return path.slice(1).flatMap((to, i) => {
    const from = path[i] ?? to;
    const rows = [rowOf(grid, from), rowOf(grid, to)];
    const columns = [columnOf(grid, from), columnOf(grid, to)];
    if (rows[0] === rows[1] || columns[0] === columns[1]) return [];
    return Math.min(...rows) * grid.width + Math.min(...columns);
  });
}

/** Paths for the words that share no cell and, if they can, never cross. Null if none were found. */
export function mosaicPaths(grid: FoldedGrid, words: readonly string[]): Map<string, Path> | null {
  const choices = allPathsOf(grid, words)
    .map((paths, i) => ({ word: words[i] ?? '', paths }))
    .filter(({ paths }) => paths.length > 0)
    .sort((a, b) => a.paths.length - b.paths.length);

  /** `claimsOf` numbers whatever a path must have to itself. */
  function fit(claimsOf: (path: Path) => readonly number[]): Map<string, Path> | null {
    const chosen = new Map<string, Path>();
    const taken = new Set<number>();
    let tries = 0;
    function chooseFrom(index: number): boolean {
      const choice = choices[index];
      if (!choice) return true;
      return choice.paths.some((path) => {
        if (++tries > MOST_TRIES) return false;
        const claims = claimsOf(path);
        if (new Set(claims).size < claims.length || claims.some((claim) => taken.has(claim))) return false;
        for (const claim of claims) taken.add(claim);
        chosen.set(choice.word, path);
        if (chooseFrom(index + 1)) return true;
        for (const claim of claims) taken.delete(claim);
        return false;
      });
    }
    return chooseFrom(0) ? chosen : null;
  }

  const withCorners = (path: Path) => [...path, ...cornersOf(grid, path).map((corner) => -1 - corner)];
  return fit(withCorners) ?? fit((path) => path);
}
