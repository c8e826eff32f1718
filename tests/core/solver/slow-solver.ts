import fc from 'fast-check';
import { createGrid } from '../../../src/core/puzzle/grid.ts';
import { isLegalPath, neighboursOf, wordAlong } from '../../../src/core/puzzle/path.ts';

/** Every legal path that spells a folded word, by trying each neighbour in turn. */
export function allPaths(grid, rules, word) {
  const grow = (path) => {
    const letters = wordAlong(grid, path);
    if (!word.startsWith(letters) || !isLegalPath(grid, rules, path)) return [];
    if (letters === word) return [path];
    return neighboursOf(grid, path.at(-1)).flatMap((cell) => grow([...path, cell]));
  };
  return grid.tiles.flatMap((_, cell) => grow([cell]));
}

export const slowSolve = (grid, rules, words) =>
  [...new Set<string>(words)]
    .filter((word) => [...word].length >= rules.min && [...word].length <= (rules.max ?? Infinity))
    .filter((word) => allPaths(grid, rules, word).length > 0)
    .sort();

export const PATH_RULES = [
  { paths: 'crooked', revisit: false },
  { paths: 'crooked', revisit: true },
  { paths: 'straight', revisit: false },
  { paths: 'straight', revisit: true },
] as const;

const TILE_SETS = [
  ['A', 'B', 'C'],
  ['A', 'A', 'B', '#', ''],
  ['Q', 'U', 'QU', 'UU', 'E', 'QUEU'],
  ['É', 'E', 'ẞ', 'S', 'Ñ', 'N', 'Œ'],
  ['A', 'Й', 'И', 'Ю', 'Я', 'ЯA', '𐐀'],
];

/** Small grids, with words taken from walks over them, so that many fit and many nearly do. */
export const gridsWithWords = fc
  .record({
    tiles: fc.constantFrom(...TILE_SETS),
    height: fc.integer({ min: 1, max: 5 }),
    width: fc.integer({ min: 1, max: 5 }),
  })
  .chain(({ tiles, height, width }) => {
    const row = fc.array(fc.constantFrom(...tiles), { minLength: width, maxLength: width });
    const walk = fc.tuple(fc.nat(height * width - 1), fc.array(fc.nat(7), { maxLength: 5 }), fc.nat(3));
    return fc.tuple(
      fc.array(row, { minLength: height, maxLength: height }),
      fc.array(walk, { maxLength: 12 }),
    );
  })
  .map(([rows, walks]) => {
    const grid = createGrid(rows);
    const words = walks.map(([start, turns, spoiling]) => {
      const path = [start];
      for (const turn of turns) {
        const choices = neighboursOf(grid, path.at(-1)!);
        path.push(choices[turn % choices.length] ?? start);
      }
      const letters = [...wordAlong(grid, path)];
      return (spoiling === 0 ? letters.slice(1) : spoiling === 1 ? letters.sort() : letters).join('');
    });
    return { grid, words: [...new Set(words)].filter((word) => word !== '') };
  });

/** A grid of one letter, with other tiles at the cells given. */
export const uniformGrid = (side, others: Record<number, string> = {}) => ({
  height: side,
  width: side,
  tiles: Array.from({ length: side * side }, (_, cell) => others[cell] ?? 'A'),
});

/**
 * Only the cell between B and C leads from one to the other, and it is also B's only way in, so no word of
 * A's that ends in BAC fits; yet every letter is there, within reach, and the ways to come are countless.
 */
export const trapGrid = (side) => uniformGrid(side, { 0: 'B', 1: '#', [side]: '#', [2 * side + 2]: 'C' });
