import { columnOf, rowOf, type Cell, type Grid } from '../../../core/puzzle/grid.ts';
import { neighboursOf, type Path } from '../../../core/puzzle/path.ts';
import { pick, type Random } from '../../../core/puzzle/random.ts';
import { BLOCKED, EMPTY, type Tile } from '../../../core/puzzle/tile.ts';
import { cornersOf } from '../../../core/solver/mosaic-paths.ts';
import type { Entry } from '../draft.ts';

/** A word's place in the list. */
export type Piece = number;

/** A step to a neighbour. A diagonal one passes through a corner, which no other line may then use. */
interface Step {
  readonly to: Cell;
  readonly corner: Cell | undefined;
}

/** Whether to avoid the letter just written in a cell. `laid` is its word so far, from either end. */
export type Guard = (tiling: Tiling, cell: Cell, laid: Entry) => boolean;

const KEY: Piece = 0;
const FREE = -1;
const TRIES_A_PIECE = 4;
const TRIES_IN_ALL_A_PIECE = 12;
/** Randomness added to a cell's count of exits. Without it, lines hug the walls. */
const ROAMING = 3;
/** Lines that mostly run across and down are easier on the eye. */
const DIAGONAL_COST = 0.6;
const OBJECTION_COST = 5;

/** Words that cover a frame, on lines that never cross. The first touches two opposite sides. */
export class Tiling {
  readonly paths: Path[];
  readonly steps: readonly (readonly Step[])[];
  readonly owners: Piece[];
  readonly tiles: Tile[];
  readonly #entries: readonly Entry[];
  readonly #guard: Guard;
  readonly #frame: Grid;
  readonly #lengths: readonly number[];
  readonly #random: Random;
  readonly #usedCorners = new Set<Cell | undefined>();

  constructor(frame: Grid, entries: readonly Entry[], guard: Guard, random: Random) {
    this.#entries = entries;
    this.#guard = guard;
    this.tiles = [...frame.tiles];
    this.#frame = frame;
    this.#lengths = entries.map(({ length }) => length);
    this.#random = random;
    this.paths = entries.map(() => []);
    this.owners = frame.tiles.map(() => FREE);
    this.steps = frame.tiles.map((_, cell) =>
      neighboursOf(frame, cell)
        .filter((to) => frame.tiles[to] !== BLOCKED)
        .map((to) => ({ to, corner: cornersOf(frame, [cell, to])[0] })),
    );
  }

  /** Lays every piece in an empty frame. It may fail by bad luck, and then leaves the frame empty. */
  layAll(): boolean {
    const cells = this.#frame.tiles.flatMap((tile, cell) => (tile === BLOCKED ? [] : cell));
    return this.#fill([...this.#lengths.keys()], cells);
  }

  /** Lays some pieces again over the same cells. Returns an undo function, or null on failure. */
  layAgain(pieces: readonly Piece[]): (() => void) | null {
    const before = pieces.map((piece) => this.paths[piece]!);
    const undo = (): void => {
      for (const piece of pieces) this.#lift(piece);
      pieces.forEach((piece, i) => this.#place(piece, before[i]!));
    };
    for (const piece of pieces) this.#lift(piece);
    if (this.#fill(pieces, before.flat())) return undo;
    undo();
    return null;
  }

  #fill(pieces: readonly Piece[], region: readonly Cell[]): boolean {
    let triesLeft = TRIES_IN_ALL_A_PIECE * pieces.length;
    const layNext = (waiting: readonly Piece[]): boolean => {
      if (waiting.length === 0) return true;
      const free = region.filter((cell) => this.owners[cell] === FREE);
      if (!this.#pocketsSuit(free, waiting)) return false;
      for (let i = 0; i < TRIES_A_PIECE && triesLeft-- > 0; i++) {
        const piece = waiting.includes(KEY) ? KEY : pick(this.#random, waiting);
        const isLaid = piece === KEY ? this.#growAcross(free) : this.#growSnugly(piece, free);
        if (isLaid && layNext(waiting.filter((other) => other !== piece))) return true;
        this.#lift(piece);
      }
      return false;
    };
    return layNext(pieces);
  }

  /** Takes the cells with fewest ways out first, so that none is stranded. */
  #growSnugly(piece: Piece, free: readonly Cell[]): boolean {
    const start = leastBy(free, (cell) => this.#openSteps(cell).length + this.#random());
    return this.#grow(piece, start, (to) => {
      const waysOut = this.#openSteps(to).length;
      return waysOut < 2 ? waysOut : waysOut + this.#random() * ROAMING;
    });
  }

  /** Lays the key word at an even pace from one side to the other. */
  #growAcross(free: readonly Cell[]): boolean {
    const frame = this.#frame;
    const length = this.#lengths[KEY]!;
    const isDown = length >= frame.height && (length < frame.width || this.#random() < 0.5);
    const far = (isDown ? frame.height : frame.width) - 1;
    const depthOf = (cell: Cell): number => (isDown ? rowOf : columnOf)(frame, cell);
    const starts = free.filter((cell) => depthOf(cell) === 0);
    if (starts.length === 0) return false;
    const isWhole = this.#grow(KEY, pick(this.#random, starts), (to, at) => {
      const isLate = far - depthOf(to) > length - 1 - at;
      const offPace = Math.abs(depthOf(to) - (far * at) / (length - 1));
      return (isLate ? length : offPace) + this.#random() * 2;
    });
    return isWhole && this.paths[KEY]!.some((cell) => depthOf(cell) === far);
  }

  #grow(piece: Piece, start: Cell | undefined, costOf: (to: Cell, at: number) => number): boolean {
    const isBackwards = this.#random() < 0.5;
    const letters = isBackwards ? this.#entries[piece]!.toReversed() : this.#entries[piece]!;
    const path: Cell[] = [];
    const objectionTo = (cell: Cell): number => {
      this.#write(cell, piece, letters[path.length]!);
      const objects = this.#guard(this, cell, letters.slice(0, path.length + 1));
      this.#write(cell, FREE, EMPTY);
      return objects ? OBJECTION_COST : 0;
    };
    let step: Step | undefined = start === undefined ? undefined : { to: start, corner: undefined };
    while (step) {
      this.#write(step.to, piece, letters[path.length]!);
      if (step.corner !== undefined) this.#usedCorners.add(step.corner);
      if (path.push(step.to) === letters.length) break;
      step = leastBy(
        this.#openSteps(step.to),
        ({ to, corner }) =>
          costOf(to, path.length) + objectionTo(to) + (corner === undefined ? 0 : DIAGONAL_COST),
      );
    }
    this.paths[piece] = isBackwards ? path.reverse() : path;
    return path.length === letters.length;
  }

  /** Whether the size of each enclosed group of free cells is a sum of some pieces' lengths. */
  #pocketsSuit(free: readonly Cell[], pieces: readonly Piece[]): boolean {
    const sums = pieces.reduce((bits, piece) => bits | (bits << BigInt(this.#lengths[piece]!)), 1n);
    const unseen = new Set(free);
    for (const first of unseen) {
      unseen.delete(first);
      const pocket = [first];
      for (const cell of pocket)
        for (const { to } of this.#openSteps(cell)) if (unseen.delete(to)) pocket.push(to);
      if (((sums >> BigInt(pocket.length)) & 1n) === 0n) return false;
    }
    return true;
  }

  #openSteps(cell: Cell): Step[] {
    return this.steps[cell]!.filter(
      ({ to, corner }) => this.owners[to] === FREE && !this.#usedCorners.has(corner),
    );
  }

  #write(cell: Cell, owner: Piece, tile: Tile): void {
    this.owners[cell] = owner;
    this.tiles[cell] = tile;
  }

  #place(piece: Piece, path: Path): void {
    this.paths[piece] = path;
    path.forEach((cell, i) => this.#write(cell, piece, this.#entries[piece]![i]!));
    for (const corner of cornersOf(this.#frame, path)) this.#usedCorners.add(corner);
  }

  #lift(piece: Piece): void {
    const path = this.paths[piece]!;
    this.paths[piece] = [];
    for (const cell of path) this.#write(cell, FREE, EMPTY);
    for (const corner of cornersOf(this.#frame, path)) this.#usedCorners.delete(corner);
  }
}

function leastBy<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}
