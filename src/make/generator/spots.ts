import { DIRECTIONS, STEPS, type Direction } from '../../core/puzzle/directions.ts';
import { cellAt, columnOf, rowOf, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { stepFrom, type Path } from '../../core/puzzle/path.ts';
import { pick, randomBelow, type Random } from '../../core/puzzle/random.ts';
import type { Rules } from '../../core/puzzle/rules.ts';
import { BLOCKED, EMPTY } from '../../core/puzzle/tile.ts';
import type { Draft, Entry } from './draft.ts';

/** Lists paths on which a word agrees with the letters already in a draft. */
export type FindSpots = (entry: Entry) => Path[];

export const spotFinder = (
  draft: Draft,
  paths: Rules['paths'],
  directions: readonly Direction[],
  random: Random,
): FindSpots => (paths === 'straight' ? straightSpots(draft, directions) : crookedSpots(draft, random));

/** Every straight line of so many cells that stays clear of blocked cells. */
export function linesOf(grid: Grid, directions: readonly Direction[], length: number): Path[] {
  const lines: Path[] = [];
  for (const direction of directions) {
    const [rows, columns] = STEPS[direction];
    for (let start = 0; start < grid.tiles.length; start++) {
      const end = cellAt(
        grid,
        rowOf(grid, start) + rows * (length - 1),
        columnOf(grid, start) + columns * (length - 1),
      );
      if (end === null) continue;
      const line: Cell[] = [];
      for (let i = 0; i < length; i++) line.push(start + (rows * grid.width + columns) * i);
      if (line.every((cell) => grid.tiles[cell] !== BLOCKED)) lines.push(line);
    }
  }
  return lines;
}

function straightSpots({ grid, lookout }: Draft, directions: readonly Direction[]): FindSpots {
  const linesByLength = new Map<number, Path[]>();
  return (entry) => {
    const lines = linesByLength.get(entry.length) ?? linesOf(grid, directions, entry.length);
    linesByLength.set(entry.length, lines);
    lookout.effort.spend(lines.length);
    return lines.filter((line) => agrees(grid, entry, line));
  };
}

function agrees({ tiles }: Grid, entry: Entry, line: Path): boolean {
  for (let i = 0; i < line.length; i++) {
    const tile = tiles[line[i] ?? 0];
    if (tile !== EMPTY && tile !== entry[i]) return false;
  }
  return true;
}

const WALKS = 24;
const MOVES_PER_LETTER = 6;
const MOVE_STEPS = 25;
/** In eighths of a circle. A turn sharper than a right angle is hard to follow on an answer key. */
const TURNS = [-2, -1, 0, 1, 2];

/** A sample of random walks that keep bending, and never cut across or run along a line already drawn. */
function crookedSpots({ grid, places, lookout }: Draft, random: Random): FindSpots {
  const { tiles, height, width } = grid;
  const moves = tiles.map((_, cell) => DIRECTIONS.map((direction) => stepFrom(grid, cell, direction)));
  const mustBend = height > 1 && width > 1;
  // Two steps overlap or form an X exactly when they share a midpoint.
  const midpoint = (from: Cell, to: Cell): number =>
    from + to + (rowOf(grid, from) + rowOf(grid, to)) * width;

  return (entry) => {
    const drawn = new Uint8Array(4 * tiles.length);
    for (const path of places.values()) {
      for (let i = 1; i < path.length; i++) drawn[midpoint(path[i - 1] ?? 0, path[i] ?? 0)] = 1;
    }
    const suits = (cell: Cell, at: number): boolean => tiles[cell] === EMPTY || tiles[cell] === entry[at];
    let movesLeft = 0;
    let seeksCrossings = false;

    function walk(path: Cell[], from: Cell, heading: number, mayGoStraight: boolean): boolean {
      if (path.length === entry.length) return true;
      if (movesLeft-- <= 0) return false;
      lookout.effort.spend(MOVE_STEPS);
      const wayAfter = (turn: number): number => (heading + turn + DIRECTIONS.length) % DIRECTIONS.length;
      const crossing = seeksCrossings
        ? TURNS.findIndex((turn) => tiles[moves[from]?.[wayAfter(turn)] ?? from] === entry[path.length])
        : -1;
      const first = crossing >= 0 ? crossing : randomBelow(random, TURNS.length);
      for (let i = 0; i < TURNS.length; i++) {
        const turn = TURNS[(first + i) % TURNS.length] ?? 0;
        const way = wayAfter(turn);
        const to = moves[from]?.[way] ?? null;
        if (to === null || (turn === 0 && !mayGoStraight && mustBend)) continue;
        if (!suits(to, path.length) || drawn[midpoint(from, to)] || path.includes(to)) continue;
        path.push(to);
        drawn[midpoint(from, to)] = 1;
        const isWhole = walk(path, to, way, turn !== 0 && path.length > 2);
        drawn[midpoint(from, to)] = 0;
        if (isWhole) return true;
        path.pop();
      }
      return false;
    }

    lookout.effort.spend(2 * tiles.length);
    const starts = [...tiles.keys()].filter((cell) => suits(cell, 0));
    const spots: Path[] = [];
    for (let i = 0; i < WALKS && starts.length > 0; i++) {
      const start = pick(random, starts);
      const path = [start];
      movesLeft = MOVES_PER_LETTER * entry.length;
      seeksCrossings = i % 4 > 0;
      if (walk(path, start, randomBelow(random, DIRECTIONS.length), true)) spots.push(path);
    }
    return spots;
  };
}
