// Trims the sites that have been grown, and scores how much they look like a puzzle's grid.
import type { Blob } from './blobs.ts';
import {
  bestOf,
  distance,
  mean,
  median,
  minus,
  plus,
  range,
  scaled,
  shareOf,
  sum,
  type Frame,
} from './geometry.ts';
import { expectedAt, keyOf, type Site, type Sites } from './grow-lattice.ts';
import { pitchesOf, type Lattice, type Place } from './lattice.ts';

export const LEAST_SCORE = 2.5;

function extentOf(sites: readonly Site[]) {
  const [rows, columns] = [sites.map(({ row }) => row), sites.map(({ column }) => column)];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return { top, bottom, left, right, rows: bottom - top + 1, columns: right - left + 1 };
}

/** Drops the outer lines that are only strays: parts of a title, a list or a frame. */
function trimmed(all: readonly Site[]): readonly Site[] {
  for (let sites = all; sites.length > 0;) {
    const { top, bottom, left, right, rows, columns } = extentOf(sites);
    const edges = [
      ...[top, bottom].map((edge) => ({ length: columns, line: sites.filter(({ row }) => row === edge) })),
      ...[left, right].map((edge) => ({ length: rows, line: sites.filter(({ column }) => column === edge) })),
    ];
    const fullness = ({ line, length }: (typeof edges)[number]) =>
      (sum(line.map(({ crowded }) => (crowded ? -0.3 : 1))) - 0.7) / length;
    const worst = bestOf(edges, (edge) => -fullness(edge))!;
    if (fullness(worst) >= 0.36) return sites;
    sites = sites.filter((site) => !worst.line.includes(site));
  }
  return [];
}

/** How far a site usually is from halfway between its neighbours, in cells. */
function unevenness(sites: Sites): number {
  const along = (rows: number, columns: number) =>
    [...sites.values()].flatMap(({ row, column, blob }) => {
      const before = sites.get(keyOf(row - rows, column - columns))?.blob;
      const after = sites.get(keyOf(row + rows, column + columns))?.blob;
      if (!before || !after) return [];
      return distance(blob, scaled(plus(before, after), 0.5)) / (distance(before, after) / 2);
    });
  return Math.max(median(along(0, 1)), median(along(1, 0)));
}

/** Drops an outer line whose blobs stray from an otherwise exact lattice: the edge of a list beside it. */
function withoutRaggedEdge(all: readonly Site[], grown: Sites): readonly Site[] {
  if (all.length < 24) return all;
  const { top, bottom, left, right, rows, columns } = extentOf(all);
  const limit = Math.max(0.12, 5 * unevenness(grown));
  const edges = [
    { length: columns, down: 1, across: 0, line: all.filter(({ row }) => row === top) },
    { length: columns, down: -1, across: 0, line: all.filter(({ row }) => row === bottom) },
    { length: rows, down: 0, across: 1, line: all.filter(({ column }) => column === left) },
    { length: rows, down: 0, across: -1, line: all.filter(({ column }) => column === right) },
  ];
  const ragged = edges.find(({ length, down, across, line }) => {
    const misses = line.flatMap(({ row, column, blob }) => {
      const [next, beyond] = [1, 2].map(
        (by) => grown.get(keyOf(row + by * down, column + by * across))?.blob,
      );
      return next && beyond ? distance(blob, plus(next, minus(next, beyond))) / distance(next, beyond) : [];
    });
    // A full line may only be curling into the spine of a book.
    return length > 7 && line.length < 0.9 * length && median(misses) > limit;
  });
  return ragged ? trimmed(all.filter((site) => !ragged.line.includes(site))) : all;
}

/** A heart or a diamond has sparse outer lines that are no strays: its corners are empty. */
function isShaped(core: readonly Site[], all: readonly Site[]): boolean {
  const { top, bottom, left, right } = extentOf(all);
  const inner = extentOf(core);
  const inCorner = ({ row, column }: Site) =>
    (row === inner.top || row === inner.bottom) && (column === inner.left || column === inner.right);
  const isCentred = Math.abs(inner.left - left - (right - inner.right)) <= 1 && bottom - top > 6;
  return (
    all.length > 40 && isCentred && core.filter(inCorner).length <= 2 && all.every((site) => !site.crowded)
  );
}

export const isSolid = ({ density, area, size }: Blob): boolean => density > 0.72 && area > 0.3 * size ** 2;

export function toLattice(grown: Sites, start: Frame): Lattice | null {
  const all = [...grown.values()];
  const core = all.length >= 8 ? withoutRaggedEdge(trimmed(all), grown) : [];
  if (core.length < 8) return null;
  const kept = isShaped(core, all) ? all : core;
  const { top, left, rows, columns } = extentOf(kept);
  if (rows < 3 || columns < 3) return null;
  const sites: Sites = new Map(kept.map((site) => [keyOf(site.row, site.column), site]));
  const places = range(rows * columns).map((cell): Place => {
    const [row, column] = [top + Math.floor(cell / columns), left + (cell % columns)];
    let frame = null;
    for (let reach = 2; !frame; reach *= 2) frame = expectedAt(sites, row, column, start, reach);
    const blob = sites.get(keyOf(row, column))?.blob;
    const { x, y } = blob ?? frame;
    return { x, y, across: frame.across, down: frame.down, blob };
  });

  const blobs = kept.map(({ blob }) => blob);
  const size = median(blobs.map((blob) => blob.size));
  const [pitch, longerPitch] = [Math.min(...pitchesOf(places)), Math.max(...pitchesOf(places))];
  const fullness = kept.length / places.length;
  const uneven = unevenness(sites);
  const isTile = (blob: Blob) =>
    blob.size > 0.66 * longerPitch &&
    (isSolid(blob) || blob.density < 0.16 || blob.size > 0.82 * longerPitch);
  const ofTiles = shareOf(blobs, isTile) > 0.6;
  // Lines of ordinary text are as tight as this, but ragged.
  const isTight = !ofTiles && size > 0.72 * pitch && pitch < 0.8 * longerPitch;
  if (isTight && (uneven > 0.09 || fullness < 0.95 || kept.length < 0.9 * all.length)) return null;
  const sizeSpread = mean(blobs.map((blob) => Math.abs(Math.log(blob.size / size))));
  const score =
    kept.length *
    (kept !== core ? 1 : fullness ** 2) *
    Math.exp(-((uneven / 0.16) ** 2) - 3 * sizeSpread) *
    (1 - 0.7 * shareOf(blobs, isSolid)) *
    (ofTiles || isTight ? 0.5 : 1) *
    // Small boards are square.
    (rows !== columns && Math.max(rows, columns) <= 7 ? 0.7 : 1) *
    // Of the letters on tiles and the scores in their corners, the letters are the larger.
    Math.min(1, (3.5 * size) / pitch);
  return score >= Math.max(LEAST_SCORE, 0.09 * places.length)
    ? { rows, columns, places, size, score, ofTiles }
    : null;
}
