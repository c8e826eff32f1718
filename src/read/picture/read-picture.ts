import { checkGridSize } from '../../core/puzzle/grid.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { BLOCKED } from '../../core/puzzle/tile.ts';
import { findLattices } from './find-lattices.ts';
import { mean, range, scaled, shareOf, type Box } from './geometry.ts';
import { glyphCutter, type Glyph } from './glyphs.ts';
import { pitchesOf, turnedLattice, type SeenLattice } from './lattice.ts';
import { chanceOf, likeliest } from './letters.ts';
import { inReadingOrder, restOfList } from './list-layout.ts';
import { letterLikeness } from './outlines.ts';
import { isBlurred, toPicture, turned, type Picture, type Pixels } from './plane.ts';
import { findTurns, firstGlyphs, readCells, type CellReading } from './read-cells.ts';
import { lieEveryWay, readDice } from './read-dice.ts';
import { weigh, type PictureReading } from './reading.ts';
import type { Recognise } from './recogniser.ts';
import {
  certaintyOf,
  gridAmongLines,
  knownLines,
  readTextLines,
  textOf,
  type TextLine,
} from './text-lines.ts';
import { mayBeTitle, titleAbove } from './title.ts';

/** A picture that was opened, and holds nothing to read. */
export class NoGridError extends InputError {}

export interface PictureOptions {
  /** Starts the recogniser. It is not called for a picture with nothing like a grid in it. */
  readonly recogniser: () => Promise<Recognise>;
  /** Text that is known without reading it, as a PDF's is. */
  readonly knownText?: string;
  /** Which way is up, in quarter turns clockwise, if the player has said. */
  readonly turns?: number;
}

interface GridReading {
  readonly lattice: SeenLattice;
  readonly cells: readonly CellReading[];
  readonly areDice: boolean;
  readonly turns: number;
  /** The player chose a rotation in which the letters do not look upright. */
  readonly isAskew: boolean;
  readonly sharpness: number;
}

const MOST_LATTICES = 3;
/** Print in focus is above this, whatever its type. */
const SHARP = 0.4;
const FOREIGN = /(?![工丁丨Ο一二十口])[^\p{Script=Latin}\P{L}]/u;

const legibilityOf = (cells: readonly CellReading[]): number =>
  mean(cells.filter(({ seen }) => seen.length > 0).map(({ chances }) => likeliest(chances).chance));

/** The steepest edge in a glyph: near 1 in sharp print, where paper turns to ink within a pixel. */
function sharpnessOf({ ink: { data } }: Glyph): number {
  return (
    data.reduce((steepest, value, at) => Math.max(steepest, Math.abs(value - (data[at - 1] ?? 0))), 0) / 255
  );
}

async function readLattice(
  picture: Picture,
  found: SeenLattice,
  options: PictureOptions,
): Promise<GridReading> {
  const recognise = await options.recogniser();
  const look = (turns: number) => {
    const lattice = range(turns).reduce(turnedLattice<SeenLattice>, found);
    const cut = glyphCutter(picture, lattice);
    return { lattice, cut, glyphs: firstGlyphs(cut, lattice.places.length) };
  };
  const asFound = look(0);
  const present = asFound.glyphs.filter((glyph) => glyph !== undefined);
  const sharpness = mean(present.map(sharpnessOf));
  const areDice = found.rows === found.columns && found.rows <= 6 && lieEveryWay(present);
  const upright = areDice ? 0 : await findTurns(present, recognise);
  const turns = options.turns ?? upright;
  const manner = { areDice, turns, sharpness, isAskew: turns !== upright };
  const { lattice, cut, glyphs } = turns === 0 ? asFound : look(turns);
  if (areDice) return { lattice, cells: await readDice(glyphs, recognise), ...manner };

  const roomy = lattice.ofTiles || pitchesOf(lattice.places)[0] > 1.9 * lattice.size;
  const cells = await readCells(glyphs, cut, roomy, recognise);
  return withoutMargins({ lattice, cells, ...manner });
}

/** Drops outer lines that are not the puzzle's: the numbers and letters that name rows and columns, and ornament. */
function withoutMargins(reading: GridReading): GridReading {
  const { lattice, cells } = reading;
  const { rows, columns } = lattice;
  if (Math.min(rows, columns) <= 3) return reading;
  const edges = [
    ...[0, rows - 1].map((row) => ({ isRow: true, line: range(columns).map((at) => row * columns + at) })),
    ...[0, columns - 1].map((column) => ({
      isRow: false,
      line: range(rows).map((at) => at * columns + column),
    })),
  ];
  const margin = edges.find(({ line }) => {
    const own = line.map((cell) => cells[cell]!);
    const isAlphabet = /^.?ABCDEF/.test(own.map(({ tile }) => tile).join(''));
    const areNumbers = shareOf(own.slice(0, 10), ({ seen }) => chanceOf(seen, /[1-9]/) > 0.5) > 0.55;
    const isFrame =
      shareOf(own, ({ tile }) => tile === 'I' || tile === BLOCKED) > 0.75 &&
      shareOf(own, ({ tile }) => tile === 'I') > 0.3;
    const isUnclear = ({ sure, marred, seen }: CellReading) => !sure && !marred && seen.length > 0;
    const isText = own.length > 7 && shareOf(own, isUnclear) > 0.4 + 2 * shareOf(cells, isUnclear);
    return isAlphabet || isText || isFrame || areNumbers || legibilityOf(own) < 0.55 * legibilityOf(cells);
  });
  if (!margin) return reading;
  const inside = (_: unknown, cell: number) => !margin.line.includes(cell);
  const size = margin.isRow ? { rows: rows - 1 } : { columns: columns - 1 };
  return withoutMargins({
    ...reading,
    lattice: { ...lattice, ...size, places: lattice.places.filter(inside) },
    cells: cells.filter(inside),
  });
}

function cautionFor({ cells, areDice, isAskew, sharpness }: GridReading): PictureReading['caution'] {
  const read = cells.filter(({ seen }) => seen.length > 0);
  const unsure = shareOf(read, ({ sure }) => !sure);
  const foreign = shareOf(read, ({ seen }) => chanceOf(seen, FOREIGN) > 0.3);
  if (areDice) return 'dice';
  if (isAskew && (unsure > 0.1 || foreign > 0.06)) return 'turned';
  // Sharp Latin print leaves few cells unsure, though Greek and Cyrillic share a dozen capitals with it.
  const isPuzzling = sharpness > SHARP && cells.length > 40 && unsure > 0.22;
  if (isPuzzling || (sharpness > 0.3 && foreign > 0.06)) return 'script';
  if (sharpness < (unsure > 0.1 ? SHARP : 0.26)) return 'blurred';
  return unsure > 0.1 ? 'unsure' : null;
}

/** The lattices whose blobs look like letters, best first: wallpaper and the gaps between dice make lattices too. */
function candidatesIn(picture: Picture): { lattice: SeenLattice; promise: number }[] {
  const lattices = findLattices(picture);
  return lattices
    .filter(({ score }) => score > lattices[0]!.score / 12)
    .slice(0, 10)
    .flatMap((lattice) => {
      const [cut, count] = [glyphCutter(picture, lattice), lattice.places.length];
      const glyphs = range(16).flatMap(
        (index) => cut(Math.floor(((index + 0.3) * count) / 16)).next().value ?? [],
      );
      const likeness = letterLikeness(glyphs);
      // An uneven lattice whose letters have others beside them lies over running text.
      const isText =
        isUneven(lattice) && shareOf(glyphs, ({ marred, companion }) => marred || companion) > 0.4;
      return isText || likeness < 0.35
        ? []
        : { lattice, promise: lattice.score * Math.exp(9 * Math.min(0, likeness - 0.72)) };
    })
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_LATTICES);
}

const isUneven = ({ score, places, ofTiles }: SeenLattice): boolean =>
  !ofTiles && score < 0.25 * places.length;

async function readBestGrid(picture: Picture, options: PictureOptions): Promise<GridReading> {
  let best: { reading: GridReading; worth: number } | undefined;
  let refusal = note('no-grid-in-picture');
  for (const { lattice, promise } of candidatesIn(picture)) {
    if (best && best.worth > 0.8 * promise) break;
    const reading = await readLattice(picture, lattice, options);
    const { cells } = reading;
    const legibility = legibilityOf(cells);
    const letters = cells.filter(({ tile }) => tile !== BLOCKED);
    const digits = shareOf(letters, ({ seen }) => chanceOf(seen, /\d/) > 0.5);
    const strokes = shareOf(letters, ({ tile }) => 'IO'.includes(tile));
    const isLetters = letters.length >= Math.max(8, 0.4 * cells.length) && digits < 0.5 && strokes < 0.7;
    // A few blobs fall into rows by chance, so a small grid must read better than a large one.
    if (isLetters && legibility > (isUneven(lattice) ? 0.8 : cells.length > 40 ? 0.45 : 0.6)) {
      const worth = promise * legibility ** 2;
      if (!best || worth > best.worth) best = { reading, worth };
    } else if (!isUneven(lattice) && lattice.score > 12) {
      const caution = cautionFor(reading);
      if (caution === 'script' || caution === 'turned') refusal = note(`caution-${caution}`);
    }
  }
  if (best) return best.reading;
  throw new NoGridError(isBlurred(picture.grey) ? note('no-grid-blurred') : refusal);
}

/** A quick guess, which needs no recogniser. */
export const holdsGrid = (pixels: Pixels): boolean =>
  candidatesIn(toPicture(pixels)).some(({ promise }) => promise > 8);

/** The words in a picture: the list of its puzzle, or else each line of its text. */
export async function readWords(
  pixels: Pixels,
  options: PictureOptions,
): Promise<Pick<PictureReading, 'words' | 'isListCut'>> {
  try {
    const reading = await readPicture(pixels, options);
    if (reading.words.length > 0) return reading;
  } catch (error) {
    if (!(error instanceof NoGridError)) throw error;
  }
  let plane = toPicture(pixels).grey;
  let best: TextLine[] = [];
  let isListCut = false;
  for (let turns = 0; turns < 4 && best.length < 3; turns++, plane = turned(plane)) {
    const { lines, unread } = await readTextLines(plane, null, false, await options.recogniser());
    const legible = lines.filter((line) => certaintyOf(line) > 0.85 && textOf(line.characters).length > 1);
    if (legible.length > Math.max(best.length, lines.length / 2))
      [best, isListCut] = [legible, unread.length > 0];
  }
  const words = inReadingOrder(best.map((line) => ({ line }))).map(({ line }) => textOf(line.characters));
  return { words, isListCut };
}

/** Finds the grid in a picture, and reads it with any word list that is in view. */
export async function readPicture(pixels: Pixels, options: PictureOptions): Promise<PictureReading> {
  const picture = toPicture(pixels);
  const reading = await readBestGrid(picture, options);
  const { lattice, areDice } = reading;
  checkGridSize(lattice.rows, lattice.columns);
  const weighed = (lines: readonly TextLine[]) => {
    const evidence = { width: lattice.columns, cells: reading.cells, lines };
    const settled = weigh(evidence);
    // Prose is slow to match, and once the list is known no mend needs it.
    return {
      ...settled,
      evidence: settled.words.length > 0 ? { ...evidence, lines: settled.lines } : evidence,
    };
  };
  const known = knownLines(options.knownText ?? '');
  let settled = weighed(known);
  let isListCut = false;
  let title = known
    .slice(0, 1)
    .find((line) => mayBeTitle(line.printed) && !settled.lines.includes(line))?.printed;
  for (const light of [lattice.light !== lattice.ofTiles, lattice.light === lattice.ofTiles]) {
    if (areDice || settled.words.length > 0) break;
    const { lines, unread } = await readTextLines(picture.grey, lattice, light, await options.recogniser());
    const own = weighed(lines);
    isListCut = own.words.length > 0 && restOfList<Box>(own.lines, unread).length > 0;
    // Text that is no list yet may become one, once the player has mended the grid.
    if (own.words.length > 0 || settled.evidence.lines.every(({ printed }) => !printed)) settled = own;
    const unlisted = lines.filter((line) => !own.lines.includes(line));
    const letterSize = lattice.ofTiles ? lattice.size / 2 : lattice.size;
    title ||= titleAbove(gridAmongLines(picture.grey, lattice), letterSize, unlisted);
  }

  const { evidence, grid, cells, doubtful, words, unplaced } = settled;
  const scale = pixels.width / picture.grey.width;
  return {
    evidence,
    title: title ?? '',
    grid,
    places: lattice.places.map((place) => ({
      ...scaled(place, scale),
      across: scaled(place.across, scale),
      down: scaled(place.down, scale),
    })),
    doubtful,
    turns: reading.turns,
    words,
    unplaced,
    isListCut,
    caution: cautionFor({ ...reading, cells }),
  };
}
