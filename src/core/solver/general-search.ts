import type { Dictionary } from '../dictionary/dictionary.ts';
import {
  bitOf,
  endsWord,
  firstChild,
  letterOf,
  MASK,
  nextSibling,
  NO_EDGE,
  RANK,
  ROOT,
  type Edge,
} from '../dictionary/graph.ts';
import { DIRECTIONS } from '../puzzle/directions.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { stepFrom, type Path } from '../puzzle/path.ts';
import { mayRevisit, type Rules } from '../puzzle/rules.ts';
import type { PathResult } from './crooked-path.ts';
import { foldGrid, type FoldedGrid } from './folded-grid.ts';
import { createWordSearch } from './word-search.ts';

/** A few seconds' work. Only a huge list of near-alike words on a grid of very few letters needs more. */
const STEPS = 200_000_000;

/** A prefix keeps every one of its paths while it has no more than this, or than the grid has cells. */
const FEW_PATHS = 32;

export interface Search {
  /** Folded and sorted, each with its place in `listWords`. */
  readonly found: { word: string; index: number; path: Path }[];
  readonly undecided: string[];
}

/** One letter of a tile. Under straight rules each letter has a spot for each direction. */
interface Spot {
  readonly letter: number;
  readonly cell: Cell;
  readonly endsTile: boolean;
  next: readonly Spot[];
  /** The number of the last prefix that stepped here. */
  stamp: number;
}

/** One way to read a prefix, from its last letter back. */
interface Trail {
  readonly spot: Spot;
  readonly before: Trail | null;
}

/**
 * Walks the dictionary rather than the grid. Each prefix is met once. While its paths are few, its trails
 * are exactly those. Beyond that it keeps one trail for each spot at which it can end, so the number of
 * paths never matters. Such trails may revisit cells: where the rules forbid that, a word whose trail does
 * so gets a search of its own.
 */
export function generalSearch(grid: Grid, dictionary: Dictionary, rules: Rules, steps = STEPS): Search {
  const { edges, alphabet } = dictionary;
  const folded = foldGrid(grid, dictionary.language);
  const budget = { steps };
  const searchFor = createWordSearch(folded, false, budget);
  const revisit = mayRevisit(rules);
  const supply = alphabet.map((letter) => folded.cellsWith(letter).length);
  const search: Search = { found: [], undecided: [] };
  const fewPaths = Math.max(FEW_PATHS, grid.tiles.length);
  let stamp = 0;

  /** Takes each trail one spot further, to the letters in a mask, and groups them by letter. */
  function extend(
    trails: readonly Trail[],
    mask: number,
    isExact: boolean,
  ): Map<number, Trail[]> | undefined {
    let byLetter: Map<number, Trail[]> | undefined;
    stamp++;
    for (const trail of trails) {
      budget.steps -= trail.spot.next.length;
      for (const spot of trail.spot.next) {
        if (((mask >> bitOf(spot.letter)) & 1) === 0) continue;
        if (isExact ? hasLeft(trail, spot.cell) : spot.stamp === stamp) continue;
        spot.stamp = stamp;
        const longer = { spot, before: trail };
        byLetter ??= new Map();
        if (!byLetter.get(spot.letter)?.push(longer)) byLetter.set(spot.letter, [longer]);
      }
    }
    return byLetter;
  }

  function settle(word: string, trails: readonly Trail[], isExact: boolean): PathResult {
    const trail = trails.find(({ spot }) => spot.endsTile);
    if (!trail) return 'missing';
    const path = pathOf(trail);
    return isExact || revisit || new Set(path).size === path.length ? path : searchFor(word);
  }

  /**
   * `trails` is null once the steps have run out: the walk then only lists the words that it cannot
   * settle.
   */
  function walk(
    parent: Edge,
    prefix: string,
    length: number,
    rank: number,
    trails: readonly Trail[] | null,
    wasExact: boolean,
  ): void {
    if (firstChild(edges, parent) === NO_EDGE || length > (rules.max ?? Infinity)) return;
    const isExact = wasExact && trails !== null && trails.length <= fewPaths;
    const byLetter = trails && budget.steps > 0 ? extend(trails, edges[parent + MASK]!, isExact) : null;
    if (byLetter === undefined) return;
    for (let edge = firstChild(edges, parent); edge !== NO_EDGE; edge = nextSibling(edges, edge)) {
      const letter = letterOf(edges, edge);
      const longer = supply[letter] === 0 ? undefined : byLetter && byLetter.get(letter);
      if (longer === undefined) continue;
      const word = prefix + alphabet[letter]!;
      const longerRank = rank + edges[edge + RANK]!;
      if (endsWord(edges, edge) && length >= rules.min) {
        const path = longer ? settle(word, longer, isExact) : 'undecided';
        if (path === 'undecided') search.undecided.push(word);
        else if (path !== 'missing') search.found.push({ word, index: longerRank - 1, path });
      }
      if (!revisit) supply[letter]!--;
      walk(edge, word, length + 1, longerRank, longer, isExact);
      if (!revisit) supply[letter]!++;
    }
  }

  const outside = { letter: -1, cell: -1, endsTile: false, next: laySpots(folded, dictionary, rules), stamp };
  walk(ROOT, '', 1, 0, [{ spot: outside, before: null }], !revisit);
  return search;
}

/** Whether the trail has read the whole of a cell's tile. */
function hasLeft(last: Trail, cell: Cell): boolean {
  for (let trail: Trail | null = last; trail; trail = trail.before) {
    if (trail.spot.cell === cell && trail.spot.endsTile) return true;
  }
  return false;
}

function pathOf(last: Trail): Path {
  const cells: Cell[] = [];
  for (let trail: Trail | null = last; trail; trail = trail.before) {
    if (trail.spot.endsTile) cells.push(trail.spot.cell);
  }
  return cells.reverse();
}

/** Links the spots as the rules allow, and returns those at which a word may start. */
function laySpots(grid: FoldedGrid, { letters }: Dictionary, { paths }: Rules): Spot[] {
  const spellings = grid.tiles.map((tile) =>
    Array.from(tile, (letter) => letters.get(letter.codePointAt(0)!) ?? -1),
  );

  function lay(cellsAfter: (cell: Cell) => readonly Cell[]): Spot[] {
    const tiles = spellings.map((spelling, cell) =>
      spelling.map((letter, i): Spot => ({
        letter,
        cell,
        endsTile: i === spelling.length - 1,
        next: [],
        stamp: 0,
      })),
    );
    const firstSpots = (cells: readonly Cell[]) =>
      cells.map((cell) => tiles[cell]?.[0]).filter((spot) => !!spot);
    for (const spots of tiles) {
      spots.forEach(
        (spot, i) => (spot.next = spot.endsTile ? firstSpots(cellsAfter(spot.cell)) : [spots[i + 1]!]),
      );
    }
    return firstSpots([...tiles.keys()]);
  }

  if (paths === 'crooked') return lay((cell) => grid.around(cell));
  return DIRECTIONS.flatMap((direction) => lay((cell) => [stepFrom(grid, cell, direction) ?? -1]));
}
