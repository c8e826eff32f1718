import type { Dictionary } from '../dictionary/dictionary.ts';
import * as graph from '../dictionary/graph.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Rules } from '../puzzle/rules.ts';
import * as layout from './fast-board.ts';

/** A path in the search's own table. It stands only until the visitor returns. */
export type Step = number;

/** Hears of each word once: its length, its place in `listWords`, and the last step of its path. */
export type Visitor = (letters: number, index: number, last: Step) => void;

/**
 * Grows all paths together, one tile a round. A processor loses most of its time in such a search to
 * branches that it guesses wrongly, so the loops here write first, and then advance by 0 or 1. Its arrays
 * serve every grid. A tile of several letters, or of a letter that shares its bit, takes an extra pass.
 *
 * It is one closure because V8 compiles a closure's constants into its code, and not a bundled module's.
 */
function createFastSearch() {
  const { countBits, EDGE_SIZE, ENDS_WORD, FIRST, LABEL, MASK, NO_EDGE, RANK, ROOT } = graph;
  const { PLACES, ROW } = layout;
  const { places, cells, bits, masksAround, spellings, load } = layout.createFastBoard();
  const offsets = Int32Array.from(layout.OFFSETS);
  /** By a distance plus PLACES: the bit of the way that it leads, if it leads to a neighbour. */
  const wayBits = new Uint8Array(2 * PLACES);
  offsets.forEach((offset, way) => (wayBits[PLACES + offset] = 1 << way));

  /** Paths from this many cells are grown together: few enough to stay in the processor's cache. */
  const STARTS = 16;
  /** Far more than real words need. Past either bound, the grid is left to the general search. */
  const MOST_STEPS = 1 << 16;
  const MOST_STEPS_IN_ALL = 20_000_000;

  // Each step's edge in the word graph, rank so far, place, step before, and length in letters.
  // Step 0 is the empty path.
  const edgeAt = new Int32Array(MOST_STEPS);
  const rankAt = new Int32Array(MOST_STEPS);
  const placeAt = new Int32Array(MOST_STEPS);
  const before = new Int32Array(MOST_STEPS);
  const lettersAt = new Int32Array(MOST_STEPS);
  const columns = [edgeAt, rankAt, placeAt, before, lettersAt];
  edgeAt[0] = ROOT;
  /** A step, above a bit for each way in which it can go on. */
  const work = new Int32Array(MOST_STEPS);
  /** The steps that end words. */
  const wordEnds = new Int32Array(MOST_STEPS);
  let wordEndCount = 0;

  /** Writes the step from a path to a place whose bit fits. Returns 1 if a word may come of it, or else 0. */
  function takeStep(edges: graph.Edges, step: Step, from: Step, place: number): number {
    const parent = edgeAt[from]!;
    const edge =
      edges[parent + FIRST]! + EDGE_SIZE * countBits(edges[parent + MASK]! & ~(-1 << bits[place]!));
    const prospects = (edges[edge + MASK]! & masksAround[place]!) | (edges[edge + LABEL]! & ENDS_WORD);
    edgeAt[step] = edge;
    rankAt[step] = rankAt[from]! + edges[edge + RANK]!;
    lettersAt[step] = lettersAt[from]! + 1;
    placeAt[step] = place;
    before[step] = from;
    return (0 - prospects) >>> 31;
  }

  /** Takes again, letter by letter, a range's steps to tiles with spellings. Returns its new end. */
  function spellOut(edges: graph.Edges, first: Step, end: Step): Step {
    // Backwards, so that a step that fails can give its room to the last, which is already done.
    for (let step = end - 1; step >= first; step--) {
      const spelling = spellings[placeAt[step]!];
      if (!spelling) continue;
      const from = before[step]!;
      let edge = edgeAt[from]!;
      let rank = rankAt[from]!;
      for (const letter of spelling) {
        edge = graph.childWith(edges, edge, letter);
        if (edge === NO_EDGE) break;
        rank += edges[edge + RANK]!;
      }
      edgeAt[step] = edge;
      rankAt[step] = rank;
      lettersAt[step] = lettersAt[from]! + spelling.length;
      if (edge !== NO_EDGE) continue;
      end--;
      for (const column of columns) column[step] = column[end]!;
    }
    return end;
  }

  /** Lists the steps in a range that end words, and those that can go on. Returns how many can go on. */
  function findWays(edges: graph.Edges, first: Step, end: Step, revisit: boolean): number {
    let count = 0;
    let words = wordEndCount;
    for (let step = first; step < end; step++) {
      const edge = edgeAt[step]!;
      wordEnds[words] = step;
      words += edges[edge + LABEL]! & ENDS_WORD;
      const mask = edges[edge + MASK]!;
      const place = placeAt[step]!;
      // In the order of `offsets`, but written out so that the distances are constants.
      let ways =
        ((mask >> bits[place + 1]!) & 1) |
        (((mask >> bits[place + ROW + 1]!) & 1) << 1) |
        (((mask >> bits[place + ROW]!) & 1) << 2) |
        (((mask >> bits[place + ROW - 1]!) & 1) << 3) |
        (((mask >> bits[place - 1]!) & 1) << 4) |
        (((mask >> bits[place - ROW - 1]!) & 1) << 5) |
        (((mask >> bits[place - ROW]!) & 1) << 6) |
        (((mask >> bits[place - ROW + 1]!) & 1) << 7);
      for (let used = revisit ? 0 : before[step]!; used !== 0; used = before[used]!) {
        ways &= ~wayBits[PLACES + placeAt[used]! - place]!;
      }
      work[count] = (step << 8) | ways;
      count += (ways + 0xff) >> 8;
    }
    wordEndCount = words;
    return count;
  }

  /** Takes every way that `findWays` listed. Returns the table's new end: MOST_STEPS if it is full. */
  function takeWays(edges: graph.Edges, count: number, end: Step): Step {
    for (let i = 0; i < count && end < MOST_STEPS;) {
      const entry = work[i]!;
      const rest = entry & (entry - 1);
      work[i] = rest;
      i += 1 - (((rest & 0xff) + 0xff) >> 8);
      const from = entry >> 8;
      end += takeStep(edges, end, from, placeAt[from]! + offsets[31 - Math.clz32(entry ^ rest)]!);
    }
    return end;
  }

  /** Fills the table with every path from a range of cells that begins a word, and returns its end. */
  function growPaths(
    edges: graph.Edges,
    firstCell: Cell,
    endCell: Cell,
    revisit: boolean,
    hasSpellings: boolean,
  ): Step {
    let end = 1;
    wordEndCount = 0;
    for (let cell = firstCell; cell < endCell; cell++) {
      const place = places[cell]!;
      if ((edges[ROOT + MASK]! >> bits[place]!) & 1) end += takeStep(edges, end, 0, place);
    }
    for (let first = 1; first < end && end < MOST_STEPS;) {
      if (hasSpellings) end = spellOut(edges, first, end);
      const count = findWays(edges, first, end, revisit);
      first = end;
      end = takeWays(edges, count, end);
    }
    return end;
  }

  /** By rank, the search that last found each word, which saves clearing it for each grid. */
  let foundIn = new Uint8Array(0);
  let searchNumber = 0;

  function beginSearch({ size }: Dictionary): void {
    if (++searchNumber <= 0xff && foundIn.length > size) return;
    foundIn = foundIn.length > size ? foundIn.fill(0) : new Uint8Array(size + 1);
    searchNumber = 1;
  }

  /** Keeps the word ends whose words are new to this search, and returns how many there are. */
  function dropRepeats(): number {
    const marks = foundIn;
    const mark = searchNumber;
    let count = 0;
    for (let i = 0; i < wordEndCount; i++) {
      const step = wordEnds[i]!;
      const rank = rankAt[step]!;
      wordEnds[count] = step;
      count += ((marks[rank]! ^ mark) + 0xff) >> 8;
      marks[rank] = mark;
    }
    return count;
  }

  /** Returns the steps taken, or null if it gave up, in which case it may have visited only some words. */
  function fastSearch(grid: Grid, dictionary: Dictionary, rules: Rules, visit: Visitor): number | null {
    if (rules.paths === 'straight') return null;
    const { edges } = dictionary;
    const { min, max, revisit } = rules;
    const hasSpellings = load(grid, dictionary);
    beginSearch(dictionary);
    let stepsInAll = 0;
    for (let cell = 0; cell < grid.tiles.length; cell += STARTS) {
      const end = growPaths(edges, cell, Math.min(cell + STARTS, grid.tiles.length), revisit, hasSpellings);
      stepsInAll += end;
      if (end === MOST_STEPS || stepsInAll > MOST_STEPS_IN_ALL) return null;
      const count = dropRepeats();
      for (let i = 0; i < count; i++) {
        const step = wordEnds[i]!;
        const letters = lettersAt[step]!;
        if (letters >= min && (max === null || letters <= max)) visit(letters, rankAt[step]! - 1, step);
      }
    }
    return stepsInAll;
  }

  /** The path that ends in a step, with each cell as the caller knows it. */
  function pathTo<T>(last: Step, byCell: readonly T[]): T[] {
    let length = 0;
    for (let step = last; step !== 0; step = before[step]!) length++;
    const path = new Array<T>(length);
    for (let step = last; step !== 0; step = before[step]!) path[--length] = byCell[cells[placeAt[step]!]!]!;
    return path;
  }

  function wordTo(last: Step, tiles: readonly string[]): string {
    let word = tiles[cells[placeAt[last]!]!]!;
    for (let step = before[last]!; step !== 0; step = before[step]!) {
      word = tiles[cells[placeAt[step]!]!]! + word;
    }
    return word;
  }

  return { fastSearch, pathTo, wordTo };
}

export const { fastSearch, pathTo, wordTo } = createFastSearch();
