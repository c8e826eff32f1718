import { findBlobs, indexBlobs, type Blob, type Nearby, type Threshold } from './blobs.ts';
import { bestOf, cross, distance, lengthOf, meanPoint, median, shareOf, sum } from './geometry.ts';
import { framesAt, growLattice } from './grow-lattice.ts';
import { isSolid, LEAST_SCORE, toLattice } from './judge-lattice.ts';
import { covers, pitchesOf, type Lattice, type SeenLattice } from './lattice.ts';
import { inverted, sample, type Picture, type Plane } from './plane.ts';
import { splitAtSeams } from './seams.ts';

/** No one threshold suits faint print, highlighter and big dice alike, so a lattice draws on them all. */
const THRESHOLDS: readonly Threshold[] = [
  { reach: 0.02, strictness: 0.4 },
  { reach: 0.02, strictness: 1.2 },
  { reach: 0.07, strictness: 0.5 },
  { reach: 0.3, strictness: 0.4 },
];
const PEN_THRESHOLD: Threshold = { reach: 0.02, strictness: 0.9 };
/** With a lattice this good, no grid of light letters on a dark ground is looked for. */
const CONVINCING = 45;

/** The likeliest grids in a picture, best first. */
export function findLattices({ grey, bright }: Picture): SeenLattice[] {
  const inPrint = (lattice: Lattice, light: boolean): SeenLattice => ({
    ...lattice,
    light,
    score: lattice.score * boldness(lattice, grey),
  });
  const seen = (sets: Blob[][], light: boolean) =>
    latticesAmong(sets, Math.sqrt(grey.width * grey.height) / 30).map((own) => inPrint(own, light));
  const darkSets = [...THRESHOLDS.map((own) => findBlobs(grey, own)), findBlobs(bright, PEN_THRESHOLD)];
  const dark = seen(darkSets, false);
  const isConvincing = (lattice: Lattice) =>
    lattice.score > CONVINCING && !lattice.ofTiles && fullnessOf(lattice) > 0.93;
  const [negative, isSettled] = [inverted(grey), dark.some(isConvincing)];
  const lightSets = THRESHOLDS.slice(0, isSettled ? 1 : undefined).map((own) => findBlobs(negative, own));
  const plain = [...dark, ...(isSettled ? [] : seen(lightSets, true))];
  const best = bestOf(plain, ({ score, ofTiles }) => (ofTiles ? -Infinity : score));
  const wider =
    best && (best.light ? regrown(best, lightSets, darkSets) : regrown(best, darkSets, lightSets));
  const all = plain
    .map((own) => (wider && own === best ? { ...inPrint(wider, own.light), isMixed: true } : own))
    .flatMap((lattice) => splitAtSeams(lattice, grey));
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

/** The lattice grown again over letters of both shades, if those of the other shade add much to it. */
function regrown(lattice: Lattice, own: readonly Blob[][], reversed: readonly Blob[][]): Lattice | null {
  // The holes in letters are of the other shade too, but they are solid.
  const letters = reversed
    .flat()
    .filter((blob) => !isSolid(blob) && Math.abs(Math.log(blob.size / lattice.size)) < 0.4);
  const start = bestOf(lattice.places, (place) =>
    place.blob ? -distance(place, lattice.places[lattice.places.length >> 1]!) : -Infinity,
  );
  if (letters.length < 3 || !start?.blob) return null;
  const [isReversed, siblings] = [new Set(letters), indexBlobs(own[0]!)];
  const sites = growLattice(start.blob, start, indexBlobs([...own.flat(), ...letters]), (blob) =>
    isReversed.has(blob) ? () => [] : siblings,
  );
  const grown = toLattice(sites, start);
  if (!grown || grown.score < lattice.score || fullnessOf(grown) < 0.93) return null;
  const gained = grown.places.filter((place) => !covers(lattice, place));
  return shareOf(gained, ({ blob }) => blob && isReversed.has(blob)) > 0.4 ? grown : null;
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
    // A poor starting blob can spoil a good grid, so a blob is skipped only once two lattices have reached it.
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
