// Draws a grid, bare or with its answers.
import { columnOf, rowOf, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { readsFromRight } from '../../core/puzzle/lettering.ts';
import type { Path } from '../../core/puzzle/path.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { splitLetters } from '../../core/puzzle/spelling.ts';
import { formatTile, hasLetters } from '../../core/puzzle/tile.ts';
import {
  arrowhead,
  box,
  frameAlong,
  INK,
  line,
  loop,
  stroked,
  type Block,
  type Face,
  type Mark,
  type Point,
  type Shape,
  type Style,
} from './marks.ts';
import type { SheetOptions } from './options.ts';
import { PRINTING } from './sheet.ts';
import { earlyFaceFor, emsOfTile } from './text.ts';

export interface GridLook extends Pick<SheetOptions, 'large' | 'smallLetters' | 'lines'> {
  /** Numbers the rows and columns. */
  readonly numbered?: boolean;
  readonly ringed?: readonly Cell[];
  readonly answers?: {
    readonly paths: readonly Path[];
    readonly keyPath?: Path | undefined;
    readonly message?: readonly Cell[];
    /** Leaves out the letters that these answers do not use. */
    readonly alone?: boolean;
  };
}

type Numbering = Pick<GridLook, 'numbered'>;

// In cells.
const RIM = 0.25;
const NUMBERS = 0.7;
/** Any wider, and the loops on neighbouring diagonals would cross. */
const LOOP_RADIUS = 0.345;
const BEAD_RADIUS = 0.36;
const MAX_DICE_SIDE = 8;

export const isSmall = ({ height, width }: Grid): boolean => Math.max(height, width) <= MAX_DICE_SIDE;

/** Whether a worksheet draws each cell as a die. */
export const looksLikeDice = ({ kind, grid, rules }: Puzzle): boolean =>
  rules.paths === 'crooked' && isSmall(grid) && !PRINTING[kind].wordsFillGrid;

/** In cells, with its frame and numbers. */
export const extentOf = ({ height, width }: Grid, { numbered }: Numbering) => ({
  across: width + 2 * RIM + (numbered ? NUMBERS : 0),
  down: height + 2 * RIM + (numbered ? NUMBERS : 0),
});

/** The side of the largest cell with which the grid fits. */
export function cellToFit(grid: Grid, look: Numbering, width: number, height: number): number {
  const { across, down } = extentOf(grid, look);
  return Math.min(width / across, height / down);
}

/** Counts columns from the side where reading begins, since right-to-left pages are mirrored later. */
export function columnAsRead(puzzle: Puzzle): (cell: Cell) => number {
  const { grid } = puzzle;
  return readsFromRight(puzzle)
    ? (cell) => grid.width - 1 - columnOf(grid, cell)
    : (cell) => columnOf(grid, cell);
}

/** The grid, in the middle of a width. */
export function gridBlock(puzzle: Puzzle, look: GridLook, side: number, width: number): Block {
  const { across, down } = extentOf(puzzle.grid, look);
  const inset = (RIM + (look.numbered ? NUMBERS : 0)) * side;
  return {
    height: down * side,
    draw: (x, y) => drawGrid(puzzle, look, side, [x + (width - across * side) / 2 + inset, y + inset]),
  };
}

function drawGrid(puzzle: Puzzle, look: GridLook, side: number, [left, top]: Point): Mark[] {
  const { grid, rules, language } = puzzle;
  const { answers, ringed = [], smallLetters } = look;
  const at = (column: number, row: number): Point => [left + column * side, top + row * side];
  const columnFor = columnAsRead(puzzle);
  const within = (cell: Cell, x: number, y: number) => at(columnFor(cell) + x, rowOf(grid, cell) + y);
  const centre = (cell: Cell): Point => within(cell, 0.5, 0.5);
  const lettered = grid.tiles.flatMap((tile, cell) => (hasLetters(tile) ? cell : []));
  const isDice = looksLikeDice(puzzle) && !answers;
  const pen = Math.min(1.1, Math.max(0.45, side * 0.04));

  function frame(): Shape[] {
    if (isDice) {
      const dice = lettered.map((cell) =>
        box(...within(cell, 0.05, 0.05), side * 0.9, side * 0.9, side * 0.16),
      );
      return dice.length > 0 ? [stroked(dice.join(''), pen)] : [];
    }
    if (look.lines && !answers && lettered.length > 0) {
      const squares = lettered.map(
        (cell) => `${line(within(cell, 0, 0), within(cell, 1, 0), within(cell, 1, 1), within(cell, 0, 1))}Z`,
      );
      return [stroked(squares.join(''), pen * 0.6, INK.soft)];
    }
    // A shaped grid needs no frame.
    if (lettered.length < grid.tiles.length && lettered.length > 0 && !PRINTING[puzzle.kind].wordsFillGrid)
      return [];
    const [width, height] = [(grid.width + 0.4) * side, (grid.height + 0.4) * side];
    return [stroked(box(...at(-0.2, -0.2), width, height, Math.min(side * 0.3, 9)), pen)];
  }

  function numbers(): Mark[] {
    const style: Style = { size: Math.min(side * 0.42, 9), face: 'regular', ink: INK.soft };
    const label = (n: number, [x, y]: Point): Mark => ({ ...style, text: `${n}`, align: 'middle', x, y });
    return [
      ...Array.from({ length: grid.width }, (_, i) => label(i + 1, at(i + 0.5, -0.42))),
      ...Array.from({ length: grid.height }, (_, i) =>
        label(i + 1, at(-0.6, i + 0.5 + (0.36 * style.size) / side)),
      ),
    ];
  }

  const ring = (cell: Cell, radius: number) => loop(centre(cell), centre(cell), radius * side);
  const loopRound = (path: Path) => loop(centre(path[0]!), centre(path.at(-1)!), LOOP_RADIUS * side);

  /** Draws a path as beads on a string, whose order is clear even in tight turns. */
  function trail(path: Path): Shape[] {
    const ink = path === answers?.keyPath ? INK.mid : INK.wash;
    const points = path.map(centre);
    const arrows = points.slice(1).map((to, i) => {
      const middle = frameAlong(points[i]!, to).length / 2;
      return arrowhead(points[i]!, to, middle + side * 0.07, side * 0.12);
    });
    return [
      stroked(line(points[0]!, ...points), side * 0.32, ink),
      { path: path.map((cell) => ring(cell, BEAD_RADIUS)).join(''), fill: ink },
      stroked(ring(path[0]!, BEAD_RADIUS) + arrows.join(''), pen * 1.2),
    ];
  }

  function markAnswers(paths: readonly Path[]): Shape[] {
    if (rules.paths === 'crooked') return paths.flatMap(trail);
    const loops = paths.map(loopRound);
    return [
      ...loops.map((path) => ({ path, fill: INK.wash })),
      ...loops.map((path) => stroked(path, pen * 0.8)),
    ];
  }

  const used = new Set([...(answers?.paths.flat() ?? []), ...(answers?.message ?? [])]);
  const isRinged = new Set(ringed);
  const fullSize = side * (answers ? (look.large ? 0.62 : 0.54) : isDice ? 0.52 : look.large ? 0.74 : 0.62);

  function fit(cell: Cell) {
    const tile = grid.tiles[cell]!;
    const text = smallLetters ? tile.toLocaleLowerCase(language) : formatTile(tile);
    const isFiller = answers && !used.has(cell);
    const isBold = answers ? !isFiller : look.large || isDice;
    const face: Face = smallLetters && !answers ? earlyFaceFor(text) : isBold ? 'bold' : 'regular';
    const room = side * (isDice || isRinged.has(cell) || answers ? 0.7 : 0.88);
    return { cell, text, face, isFiller, mostSize: room / emsOfTile(text, face) };
  }
  const fitted = lettered.filter((cell) => !answers?.alone || used.has(cell)).map(fit);
  // The widest letter sets the size of all. Only a tile of several, such as Qu, shrinks by itself.
  const sharedSize = fitted
    .filter(({ text }) => splitLetters(text).length === 1)
    .reduce((least, { mostSize }) => Math.min(least, mostSize), Infinity);

  function letter({ cell, text, face, isFiller, mostSize }: ReturnType<typeof fit>): Mark {
    const size = Math.min(fullSize * (face === 'early' ? 1.12 : 1), sharedSize, mostSize);
    const [x, y] = centre(cell);
    const drop = size * (smallLetters ? 0.28 : 0.36);
    return { text, face, size, x, y: y + drop, align: 'middle', ink: isFiller ? INK.soft : undefined };
  }

  return [
    ...frame(),
    ...(look.numbered ? numbers() : []),
    ...[...isRinged].map((cell) => ({ ...stroked(ring(cell, 0.45), pen * 0.7), fill: INK.wash })),
    ...markAnswers(answers?.paths ?? []),
    ...(answers?.message ?? []).map((cell) =>
      stroked(line(within(cell, 0.28, 0.82), within(cell, 0.72, 0.82)), pen),
    ),
    ...fitted.map(letter),
  ];
}
