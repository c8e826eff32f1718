import { fold, splitLetters } from '../../core/puzzle/spelling.ts';
import { findBlobs, type Blob } from './blobs.ts';
import {
  bestOf,
  boxAround,
  centreOf,
  distance,
  heightOf,
  mean,
  meanPoint,
  pointIn,
  quantile,
  scaled,
  stepsTo,
  sum,
  unit,
  widthOf,
  type Box,
  type Frame,
} from './geometry.ts';
import { LETTER_SIZE } from './glyphs.ts';
import { covers, type Lattice } from './lattice.ts';
import { chanceOf, lettersOf, likeliest, strongest, type Chances } from './letters.ts';
import { inverted, sample, toInk, type Plane } from './plane.ts';
import { LINE_HEIGHT, STEP_WIDTH, type Recognise, type Step } from './recogniser.ts';

/** A letter with the chances of what else it may be, or a space or a sign with none. */
export interface Character {
  readonly text: string;
  readonly chances: Chances;
}

/** Words that stand together on one line, and where they stand once the page is upright. */
export interface TextLine extends Box {
  readonly characters: readonly Character[];
  /** With its digits and signs, which a listed word has no use for. */
  readonly printed: string;
}

export const certaintyOf = ({ characters }: TextLine): number =>
  mean(characters.filter(({ chances }) => chances.size > 0).map(({ chances }) => likeliest(chances).chance));

export const textOf = (characters: readonly Character[]): string =>
  characters
    .map(({ text }) => text)
    .join('')
    .replace(/^\P{L}+|\P{L}+$/gu, '')
    .replace(/\s+/g, ' ');

/** Text that needs no reading, with its tabs as columns. */
export const knownLines = (text: string): TextLine[] =>
  text.split(/\n+/).flatMap((line, row) =>
    line.split('\t').map((cell, column) => ({
      ...{ left: 10 * column, right: 10 * column + 9, top: row, bottom: row + 1 },
      printed: cell.trim(),
      characters: splitLetters(cell).map((text) => ({
        text,
        chances: new Map(fold(text) ? [[fold(text), 1]] : []),
      })),
    })),
  );

/** Joins boxes that follow one another along a line, with no more than `gap` heights between them. */
function joinAlongLines<T extends Box>(boxes: readonly T[], gap: number): T[][] {
  const lines: T[][] = [];
  let open: { members: T[]; end: Box }[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ end }) => box.left - end.right < 2.5 * gap * heightOf(end));
    const fitOf = ({ end }: { end: Box }) => {
      const [low, high] = [Math.min(heightOf(end), heightOf(box)), Math.max(heightOf(end), heightOf(box))];
      const shared = Math.min(end.bottom, box.bottom) - Math.max(end.top, box.top);
      const follows = shared > 0.55 * low && high < 2.5 * low && box.left - end.right < gap * high;
      return follows ? shared / high : -Infinity;
    };
    const line = bestOf(open, fitOf);
    if (line) {
      line.members.push(box);
      // The last few letters, rather than all of them, so that a line may slope.
      line.end = boxAround(line.members.slice(-3));
    } else {
      lines.push([box]);
      open.push({ members: lines.at(-1)!, end: box });
    }
  }
  return lines;
}

/** The whole picture, turned and sheared so that the lattice is upright, and the frame of its top left corner. */
function uprightPage(plane: Plane, lattice: Lattice | null): { cut: () => Plane; frame: Frame } {
  const places = lattice?.places ?? [{ across: { x: 1, y: 0 }, down: { x: 0, y: 1 } }];
  const across = unit(meanPoint(places.map((place) => place.across)));
  const down = unit(meanPoint(places.map((place) => place.down)));
  const centre = { x: plane.width / 2, y: plane.height / 2, across, down };
  const corners = [0, plane.width].map((x) => stepsTo(centre, { x, y: 0 }));
  const width = 2 * Math.ceil(Math.max(...corners.map(({ x }) => Math.abs(x))));
  const height = 2 * Math.ceil(Math.max(...corners.map(({ y }) => Math.abs(y))));
  const frame = { ...pointIn(centre, -width / 2, -height / 2), across, down };
  return { cut: () => sample(plane, centre, width, height), frame };
}

/** The box through a grid's outer letters, among the lines that `readTextLines` gives. */
export function gridAmongLines(plane: Plane, lattice: Lattice): Box {
  const { frame } = uprightPage(plane, lattice);
  const points = lattice.places.map((place) => stepsTo(frame, place));
  return boxAround(points.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y })));
}

/** Narrowing the letters a little saves time, and costs no accuracy. */
const SQUEEZE = 0.9;
/** The strokes of "ill" would share one of the recogniser's steps, and be read as fewer. */
const STRETCH = 1.4;

const areCloseStrokes = (a: Blob, b: Blob | undefined): boolean =>
  b !== undefined &&
  b.left - a.right < 0.4 * heightOf(a) &&
  [a, b].every((blob) => widthOf(blob) < 0.45 * heightOf(blob));

function cutLine(page: Plane, blobs: readonly Blob[]): Plane {
  const { left, right } = boxAround(blobs);
  const middle = meanPoint(blobs);
  const height = quantile(blobs.map(heightOf), 0.75);
  // The added term keeps a short word level, whatever its tall and hanging letters suggest.
  const slope =
    sum(blobs.map(({ x, y }) => (x - middle.x) * (y - middle.y))) /
    (sum(blobs.map(({ x }) => (x - middle.x) ** 2)) + 4 * height ** 2);
  const x = (left + right) / 2;
  const scale = height / (LETTER_SIZE - 1);
  const hasStrokes = blobs.some((blob, at) => areCloseStrokes(blob, blobs[at + 1]));
  const frame = {
    x,
    y: middle.y + slope * (x - middle.x),
    across: scaled({ x: 1, y: slope }, scale / (hasStrokes ? STRETCH : SQUEEZE)),
    down: { x: 0, y: scale },
  };
  const width = Math.ceil(((right - left) / frame.across.x + 18) / STEP_WIDTH) * STEP_WIDTH;
  const patch = sample(page, frame, width, LINE_HEIGHT);
  return toInk(patch, quantile(patch.data, 0.75), quantile(patch.data, 0.02));
}

const SIGNS = /^[-'.,;:/&、，；·•()]$/;

/** Whether the letters are small ones. The first letter is ignored, and shapes common to both cases count for little. */
function areSmall(letters: readonly { step: Step; beginsWord: boolean }[]): boolean {
  const votes = letters.map(({ step, beginsWord }) => {
    const plain = chanceOf(step, /[abdefghimnqrt]/) - (beginsWord ? 0 : chanceOf(step, /[ABDEFGHLMNQRT]/));
    return plain + (beginsWord ? 0 : 0.3 * (chanceOf(step, /[a-z]/) - chanceOf(step, /[A-Z]/)));
  });
  return sum(votes) > 0;
}

/** The likeliest character at each step. A stroke is an l after a small letter, and an I among capitals. */
function printedIn(steps: readonly Step[]): string {
  const seen = steps.map((step) =>
    chanceOf(step, /./) > 0.5 ? bestOf(step, ({ chance }) => chance)!.character : '',
  );
  return seen
    .filter((character, at) => character !== seen[at - 1])
    .join('')
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})I+|(?<=\p{Lu})I+(?=\p{Ll})/gu, (strokes) => 'l'.repeat(strokes.length))
    .replace(/(?<=\p{Lu}{2})l|l(?=\p{Lu}{2})/gu, 'I')
    .trim();
}

function charactersOf(steps: readonly Step[]): Character[] {
  // The recogniser repeats a character while it lasts, and puts "nothing" between two of the same.
  const runs: { name: string; steps: Step[] }[] = [];
  for (const step of steps) {
    const { letter, chance } = likeliest(lettersOf(step, '|'));
    const sign = step.find(
      ({ character, chance }) => chance > 0.4 && (SIGNS.test(character) || character === ' '),
    );
    const name =
      sign?.character.normalize('NFKC') ?? (chanceOf(step, /\S/) > 0.4 && chance > 0.15 ? letter : '');
    if (runs.at(-1)?.name === name) runs.at(-1)!.steps.push(step);
    else runs.push({ name, steps: [step] });
  }
  const read = runs
    .filter(({ name }) => name !== '')
    .map(({ name, steps }, index, all) => ({
      name,
      step: strongest(steps),
      beginsWord: !/[A-Z|']/.test(all[index - 1]?.name ?? ''),
    }));
  const small = areSmall(read);
  return read.map(({ name, step, beginsWord }, index) => {
    if (!/[A-Z|]/.test(name)) return { text: name, chances: new Map() };
    if (chanceOf(step, /[2-9]/) > 0.5 && !/[A-Z]/.test(read[index - 1]?.name ?? '')) {
      return { text: ' ', chances: new Map() };
    }
    const chances = lettersOf(step, small ? 'L' : 'I');
    if (small && !beginsWord) {
      // No capital I stands inside a word of small letters.
      const misread = chanceOf(step, /I/);
      chances.set('L', (chances.get('L') ?? 0) + misread).set('I', (chances.get('I') ?? 0) - misread);
    }
    // In many types I and l are the same stroke: only the grid can tell.
    const stroke = chanceOf(step, /[lI1|]/);
    for (const letter of 'IL') chances.set(letter, Math.max(chances.get(letter) ?? 0, stroke * 0.3));
    const { letter } = likeliest(chances);
    const isCapital = !small || (beginsWord && chanceOf(step, /[A-Z]/) > 0.5);
    return { text: isCapital ? letter : letter.toLowerCase(), chances };
  });
}

/** In pixels of line: some 150 words, which bounds the time spent on a page full of other text. */
const MOST_TEXT = 20_000;

/** Reads the text around a grid, the nearest first, or with no grid all the text. `unread` is what lay past the limit. */
export async function readTextLines(
  plane: Plane,
  lattice: Lattice | null,
  light: boolean,
  recognise: Recognise,
): Promise<{ lines: TextLine[]; unread: Box[] }> {
  const upright = uprightPage(plane, lattice);
  const page = light ? inverted(upright.cut()) : upright.cut();
  const inPicture = (box: Box) => pointIn(upright.frame, centreOf(box).x, centreOf(box).y);
  const [least, most] = lattice ? [0.3 * lattice.size, 3 * lattice.size] : [8, plane.height / 10];
  const letters = findBlobs(page, { reach: 0.02, strictness: 0.5 }).filter(
    (blob) => heightOf(blob) >= 5 && heightOf(blob) < most && widthOf(blob) < 12 * heightOf(blob),
  );
  const centre = lattice ? meanPoint(lattice.places) : upright.frame;
  const lines = joinAlongLines(
    letters.filter((blob) => !lattice || !covers(lattice, inPicture(blob))),
    1.25,
  )
    .map((blobs) => ({ blobs, box: boxAround(blobs) }))
    .filter(
      ({ blobs, box }) =>
        widthOf(box) > (blobs.length > 2 ? 1 : 1.4) * heightOf(box) && mean(blobs.map(heightOf)) > least,
    )
    // A bar code is all solid strokes, and "lilt" nearly so.
    .filter(({ blobs }) => blobs.some(({ density }) => density < 0.9))
    .sort((a, b) => distance(inPicture(a.box), centre) - distance(inPicture(b.box), centre));

  const read: TextLine[] = [];
  let spent = 0;
  for (const { blobs, box } of lines) {
    const line = cutLine(page, blobs);
    if ((spent += line.width) > MOST_TEXT) break;
    const steps = await recognise(line);
    read.push({ ...box, characters: charactersOf(steps), printed: printedIn(steps) });
  }
  return { lines: read, unread: lines.slice(read.length).map(({ box }) => box) };
}
