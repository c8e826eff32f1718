import { findBlobs, indexBlobs, type Blob, type Nearby, type Threshold } from './blobs.ts';
import {
  bestOf,
  cross,
  distance,
  lengthOf,
  mean,
  meanPoint,
  median,
  minus,
  plus,
  range,
  scaled,
  shareOf,
  stepsTo,
  sum,
  type Frame,
  type Point,
} from './geometry.ts';
import { expectedAt, framesAt, growLattice, keyOf, type Site, type Sites } from './grow-lattice.ts';
import { inverted, sample, type Picture, type Plane } from './plane.ts';

export interface Place extends Frame {
  /** What was seen there, unless the letter is missing or has run into something. */
  readonly blob: Blob | undefined;
}

/** Letter-sized things in rows and columns. */
export interface Lattice {
  readonly rows: number;
  readonly columns: number;
  /** In reading order. */
  readonly places: readonly Place[];
  /** The usual size of a blob. */
  readonly size: number;
  /** How much it looks like a puzzle's grid: its cell count, less for each irregularity. */
  readonly score: number;
  /** The blobs are tiles or ruled squares, with the letters inside them. */
  readonly ofTiles: boolean;
}

export interface SeenLattice extends Lattice {
  /** The blobs are lighter than their background. */
  readonly light: boolean;
}

/** No one threshold suits faint print, highlighter and big dice alike, so a lattice draws on them all. */
const THRESHOLDS: readonly Threshold[] = [
  { reach: 0.02, strictness: 0.4 },
  { reach: 0.02, strictness: 1.2 },
  { reach: 0.07, strictness: 0.5 },
  { reach: 0.3, strictness: 0.4 },
];
const PEN_THRESHOLD: Threshold = { reach: 0.02, strictness: 0.9 };
/** A lattice this good is no accident, and light letters need not be looked for. */
const CONVINCING = 45;
const LEAST_SCORE = 2.5;

/** The likeliest grids in a picture, best first. */
export function findLattices({ grey, bright }: Picture): SeenLattice[] {
  const seen = (sets: Blob[][], light: boolean) =>
    latticesAmong(sets, Math.sqrt(grey.width * grey.height) / 30).map((lattice) => ({
      ...lattice,
      light,
      score: lattice.score * boldness(lattice, grey),
    }));
  const dark = seen(
    [...THRESHOLDS.map((own) => findBlobs(grey, own)), findBlobs(bright, PEN_THRESHOLD)],
    false,
  );
  const isConvincing = (lattice: Lattice) =>
    lattice.score > CONVINCING && !lattice.ofTiles && fullnessOf(lattice) > 0.93;
  const negative = dark.some(isConvincing) ? null : inverted(grey);
  const all = [
    ...dark,
    ...(negative
      ? seen(
          THRESHOLDS.map((own) => findBlobs(negative, own)),
          true,
        )
      : []),
  ];
  return all
    .map((lattice) => {
      // Letters that touch their ruled squares go unseen, and then the squares know the grid's size best.
      const isWithin = (letters: Lattice) =>
        lattice.ofTiles &&
        fullnessOf(lattice) > 0.8 &&
        letters.places.length < lattice.places.length &&
        areOnePlace(letters, lattice);
      return {
        ...lattice,
        score: Math.max(lattice.score, ...all.filter(isWithin).map(({ score }) => score + 1)),
      };
    })
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
}

const fullnessOf = ({ places }: Lattice): number => shareOf(places, ({ blob }) => blob);

/** Up to 1 for print, and far less for the grain of wood or cloth, which also falls into rows. */
function boldness({ places, size }: Lattice, grey: Plane): number {
  const step = size / 8;
  const contrasts = places.map(({ x, y }) => {
    const { data } = sample(grey, { x, y, across: { x: step, y: 0 }, down: { x: 0, y: step } }, 10, 10);
    return Math.max(...data) - Math.min(...data);
  });
  return Math.min(1, median(contrasts) / 70) ** 2;
}

/** Dice bear bold letters. Their sides, and the gaps between them, make slivers that would crowd those out. */
function traysAmong(sets: readonly (readonly Blob[])[], dieSize: number): Lattice[] {
  const bold = sets.map((set) => set.filter(({ size, area }) => size > dieSize && area > 0.17 * size ** 2));
  const everywhere = indexBlobs(bold.flat());
  return bold.flatMap((set) => {
    const nearby = indexBlobs(set);
    return set
      .flatMap((seed) => framesAt(seed, nearby, true).map((start) => ({ seed, start })))
      .slice(0, 40)
      .flatMap(
        ({ seed, start }) =>
          toLattice(
            growLattice(seed, start, everywhere, () => () => []),
            start,
          ) ?? [],
      )
      .filter(({ rows, columns }) => Math.max(rows, columns) <= 7);
  });
}

/** Each set is one view of the same things. Blobs above `dieSize` are too large to be running text. Best first. */
export function latticesAmong(sets: readonly (readonly Blob[])[], dieSize = Infinity): Lattice[] {
  const everywhere = indexBlobs(sets.flat());
  const siblings = new Map<Blob, Nearby>();
  for (const set of sets) {
    const nearby = indexBlobs(set);
    for (const blob of set) siblings.set(blob, nearby);
  }
  // The area of a cell in each lattice that has reached a blob.
  const tries = new Map<Blob, number[]>();
  const lattices = traysAmong(sets, dieSize);
  for (const [seed, nearby] of siblings) {
    const [start] = framesAt(seed, nearby, false);
    if (!start) continue;
    // A poor seed can spoil a good grid, so each blob may be reached twice before it is passed over.
    // Scraps of ruled lines seed lattices of half the spacing, and those do not count against the letters' own.
    const area = cross(start.across, start.down);
    if ((tries.get(seed) ?? []).filter((tried) => tried > 0.7 * area).length >= 2) continue;
    const sites = growLattice(seed, start, everywhere, (blob) => siblings.get(blob)!);
    const lattice = toLattice(sites, start);
    if (lattice) lattices.push(lattice);
    for (const { blob } of sites.values()) {
      for (const same of (sites.size > 60 ? everywhere : nearby)(blob, blob.size / 4, blob.size)) {
        if (Math.abs(same.size - blob.size) < blob.size / 4)
          tries.set(same, [...(tries.get(same) ?? []), area]);
      }
    }
  }
  const distinct: Lattice[] = [];
  for (const lattice of lattices.sort((a, b) => b.score - a.score)) {
    const repeats = (better: Lattice) =>
      Math.abs(Math.log(better.size / lattice.size)) < 0.25 &&
      areOnePlace(better, lattice) &&
      coincide(better, lattice);
    if (!distinct.some(repeats)) distinct.push(lattice);
  }
  return distinct;
}

export const covers = ({ places }: Lattice, point: Point): boolean =>
  places.some((place) => {
    const { x, y } = stepsTo(place, point);
    return Math.abs(x) < 0.6 && Math.abs(y) < 0.6;
  });

/** The gaps between dice lie half a cell off the letters, and are another lattice. */
function coincide(one: Lattice, other: Lattice): boolean {
  const middle = other.places[(other.rows >> 1) * other.columns + (other.columns >> 1)]!;
  return one.places.some((place) => distance(place, middle) < 0.2 * lengthOf(place.across));
}

/** Whether two lattices have the same spacing and lie over each other. */
function areOnePlace(one: Lattice, other: Lattice): boolean {
  const [own, others] = [sum(pitchesOf(one.places)), sum(pitchesOf(other.places))];
  return Math.abs(own - others) < 0.12 * own && covers(one, meanPoint(other.places));
}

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

const isSolid = ({ density, area, size }: Blob): boolean => density > 0.72 && area > 0.3 * size ** 2;

function toLattice(grown: Sites, start: Frame): Lattice | null {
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

/** The usual distances between columns and between rows. */
export const pitchesOf = (places: readonly Frame[]): [number, number] => [
  median(places.map(({ across }) => lengthOf(across))),
  median(places.map(({ down }) => lengthOf(down))),
];

/** The same lattice, as it is read once the picture has had a quarter turn clockwise. */
export function turnedLattice<T extends Lattice>(lattice: T): T {
  const { rows, columns } = lattice;
  const places = range(rows * columns).map((cell) => {
    const place = lattice.places[(rows - 1 - (cell % rows)) * columns + Math.floor(cell / rows)]!;
    return { ...place, across: minus({ x: 0, y: 0 }, place.down), down: place.across };
  });
  return { ...lattice, rows: columns, columns: rows, places };
}
