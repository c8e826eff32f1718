import { DIRECTIONS } from '../puzzle/directions.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { neighboursOf, stepFrom, type Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { mayRevisit } from '../puzzle/rules.ts';
import type { Solution } from '../puzzle/solution.ts';
import { fold } from '../puzzle/spelling.ts';
import { BLOCKED, type Tile } from '../puzzle/tile.ts';

/** A missing word that would lie along the path, if the cell were the tile. */
export interface Near {
  /** Folded. */
  readonly word: string;
  readonly path: Path;
  readonly cell: Cell;
  readonly tile: Tile;
  /** The words that were found through the cell, and that changing it might break. */
  readonly spoils: readonly string[];
}

/** A word is offered only if it would nearly fit by chance less often than this. */
const MOST_CHANCE = 0.15;
const FEWEST_LETTERS = 4;
/** For all the words together: a grid of few different letters has too many crooked paths to try. */
const MOST_STEPS = 5_000_000;

/** The chance that two cells have the same letter, taken to be at least 1 in 26. */
function chanceOfMatch({ tiles }: Grid): number {
  const counts = new Map<Tile, number>();
  const letters = tiles.filter((tile) => tile && tile !== BLOCKED);
  for (const tile of letters) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const pairs = [...counts.values()].reduce((sum, count) => sum + count * (count - 1), 0);
  return Math.max(1 / 26, pairs / (letters.length * (letters.length - 1) || 1));
}

/** About how many paths of a length the grid has. */
function countPlaces({ height, width }: Grid, length: number, straight: boolean): number {
  const [down, across] = [Math.max(0, height - length + 1), Math.max(0, width - length + 1)];
  if (straight) return 2 * (down * width + across * height) + 4 * down * across;
  const neighbours = ((3 * height - 2) * (3 * width - 2)) / (height * width) - 1;
  return height * width * Math.max(1, neighbours - 1) ** (length - 1);
}

/** For each missing word that one changed cell would put in the grid, that cell. An unused cell is preferred. */
export function findNear({ grid, rules, language }: Puzzle, { missing, answers }: Solution): Near[] {
  if (missing.length === 0) return [];
  const tiles = grid.tiles.map((tile) => (tile === BLOCKED ? null : fold(tile, language)));
  const straight = rules.paths === 'straight';
  const ways = straight
    ? DIRECTIONS.map((way) => tiles.map((_, cell) => [stepFrom(grid, cell, way) ?? []].flat()))
    : [tiles.map((_, cell) => neighboursOf(grid, cell))];
  const chance = chanceOfMatch(grid);
  let steps = MOST_STEPS;

  return missing.flatMap((word) => {
    const { length } = [...word];
    const byChance = countPlaces(grid, length, straight) * length * chance ** (length - 1);
    if (length < FEWEST_LETTERS || byChance > MOST_CHANCE) return [];
    let best: Near | undefined;
    const path: Cell[] = [];

    function visit(
      next: readonly Cell[][],
      cell: Cell,
      at: number,
      change?: Pick<Near, 'cell' | 'tile'>,
    ): void {
      const own = cell === change?.cell ? change.tile : tiles[cell];
      if (typeof own !== 'string' || best?.spoils.length === 0 || steps-- < 0) return;
      const isRepeat = path.includes(cell);
      const fits = own !== '' && word.startsWith(own, at);
      if ((isRepeat && !mayRevisit(rules)) || (!fits && (change || isRepeat))) return;
      const tile = fits ? own : String.fromCodePoint(word.codePointAt(at) ?? 0);
      const changed = fits ? change : { cell, tile };
      path.push(cell);
      if (at + tile.length < word.length) {
        for (const step of next[cell] ?? []) visit(next, step, at + tile.length, changed);
      } else if (changed) {
        const spoils = answers
          .filter((answer) => answer.path.includes(changed.cell))
          .map((answer) => answer.word);
        if (!best || spoils.length < best.spoils.length) best = { word, path: [...path], ...changed, spoils };
      }
      path.pop();
    }

    for (const next of ways) tiles.forEach((_, cell) => visit(next, cell, 0));
    return best ?? [];
  });
}
