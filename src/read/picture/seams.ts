// Two boards that stand close together fall into the same rows, and are first seen as one.
import { distance, meanPoint, median, minus, range, scaled, shareOf } from './geometry.ts';
import type { Place, SeenLattice } from './lattice.ts';
import { sample, type Plane } from './plane.ts';

const LEAST_SIDE = 3;
/** How much wider than those beside it the gap between two boards is. */
const WIDE_GAP = 1.18;

/** Whether a line runs between two neighbours, for the whole length of their cells. */
function isRuled(grey: Plane, one: Place, other: Place): boolean {
  const across = scaled(minus(other, one), 1 / 48);
  const down = { x: -across.y, y: across.x };
  const { data } = sample(grey, { ...meanPoint([one, other]), across, down }, 20, 48);
  return range(8).every((part) => {
    const row = data.subarray(part * 120, part * 120 + 20);
    return Math.max(...row) - Math.min(...row) > 50;
  });
}

/** How many of the lines lie before a seam, or 0. */
function seamAmong(lines: readonly (readonly Place[])[], grey: Plane): number {
  const pairsAt = (line: number) => lines[line]!.map((place, at) => [place, lines[line + 1]![at]!] as const);
  const gaps = range(lines.length - 1).map((line) => median(pairsAt(line).map(([a, b]) => distance(a, b))));
  const ruledShare = (line: number) =>
    shareOf(
      pairsAt(line).filter((_, at, all) => at % Math.ceil(all.length / 4) === 0),
      ([a, b]) => isRuled(grey, a, b),
    );
  const isSeam = (line: number) => {
    const beside = [line - 2, line - 1, line + 1, line + 2];
    const usual = Math.max(...beside.map((other) => gaps[other]!));
    if (gaps[line]! > WIDE_GAP * usual) return true;
    // A pen may draw such a line, but hardly between two equal squares.
    const isMiddle = lines.length === 2 * lines[0]!.length && line + 1 === lines[0]!.length;
    return isMiddle && ruledShare(line) === 1 && beside.every((other) => ruledShare(other) < 0.3);
  };
  const inner = range(lines.length - LEAST_SIDE).slice(LEAST_SIDE - 1);
  return (inner.find(isSeam) ?? -1) + 1;
}

/** The separate grids in a lattice, in reading order. */
export function splitAtSeams(lattice: SeenLattice, grey: Plane): SeenLattice[] {
  const { rows, columns, places } = lattice;
  if (shareOf(places, ({ blob }) => blob) < 0.9) return [lattice];
  const rowOf = (cell: number) => Math.floor(cell / columns);
  const columnOf = (cell: number) => cell % columns;
  for (const [side, count, lineOf] of [
    ['rows', rows, rowOf],
    ['columns', columns, columnOf],
  ] as const) {
    const between = (from: number, to: number) =>
      places.filter((_, cell) => lineOf(cell) >= from && lineOf(cell) < to);
    const seam = seamAmong(
      range(count).map((line) => between(line, line + 1)),
      grey,
    );
    if (seam === 0) continue;
    // Each part keeps the whole's score, so that it outranks any scrap of the whole.
    const part = (from: number, to: number) =>
      splitAtSeams({ ...lattice, [side]: to - from, places: between(from, to) }, grey);
    return [...part(0, seam), ...part(seam, count)];
  }
  return [lattice];
}
