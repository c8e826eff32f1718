// The recogniser knows few letters beyond A to Z, so their marks are found in the ink.
import { LANGUAGES, type Language } from '../../core/puzzle/languages.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import type { Piece } from './blobs.ts';
import { boxAround, heightOf, quantile, range, sum, widthOf } from './geometry.ts';

/** A letter as the recogniser named it, with its ink, in which a capital is some 22 pixels high. */
export interface InkedLetter {
  readonly letter: string;
  readonly isSmall: boolean;
  readonly body: Piece;
  readonly around: readonly Piece[];
}

/** A letter as the recogniser would name it. */
export const unmarked = (text: string): string =>
  fold(text).replace('Ñ', 'N').replace('Ł', 'L').replace('Ø', 'O');

export const hasMarkedLetters = (language: Language): boolean =>
  /[^Ñ]/.test(LANGUAGES[language].letters ?? '');

const WITH_TAIL = 'ĄĘÇŞ';
/** The small letters that neither rise nor hang. */
const SHORT = /[ACEMNORSUVWXZ]/;

function marksOn({ body, around }: InkedLetter, side: 'above' | 'below'): Piece[] {
  return around.filter((piece) => {
    const gap = side === 'above' ? body.top - piece.bottom : piece.top - body.bottom;
    const isOver = piece.x > body.left - 2 && piece.x < body.right + 2;
    return isOver && gap > -2 && gap < 7 && piece.area > 3 && heightOf(piece) < 11 && widthOf(piece) < 19;
  });
}

/** Where the ink begins and ends on the row at a share of the height, and how many strokes cross it. */
function rowOf(body: Piece, share: number) {
  const runs = body.runs.filter(({ y }) => y === Math.floor(body.top + share * heightOf(body)));
  const [start, end] = [runs[0]?.start ?? 0, runs.at(-1)?.end ?? 0];
  return { runs, end, width: end - start };
}

function isBarredL({ letter, isSmall, body }: InkedLetter): boolean {
  if (!/^[LTKEIFR]?$/.test(letter)) return false;
  const widths = (from: number) => range(5).map((step) => rowOf(body, from + 0.05 * step).width);
  const stem = Math.min(...widths(0.1));
  const hasBar = Math.max(...widths(0.38)) > stem + 2.5 && rowOf(body, 0.2).width < stem + 2;
  const isOneStem = rowOf(body, 0.78).runs.length === 1 && rowOf(body, 0.75).width < stem + 2.5;
  const isBareOnTop = rowOf(body, 0.04).end < body.right - (isSmall ? 1 : 0.25 * widthOf(body));
  return hasBar && isOneStem && isBareOnTop && (!isSmall || /[LI]/.test(letter) || heightOf(body) > 20);
}

function isSlashedO({ letter, body }: InkedLetter): boolean {
  if (/[MWN]/.test(letter)) return false;
  const slashAt = (share: number) => {
    const { runs } = rowOf(body, share);
    return runs.length === 3 ? [runs[1]!.start + runs[1]!.end] : [];
  };
  const slash = range(9).flatMap((step) => slashAt(0.3 + 0.05 * step));
  return slash.length > 2 && slash[0]! > slash.at(-1)! && rowOf(body, 0.5).width > 0.85 * widthOf(body);
}

function isAsh({ letter, isSmall, body }: InkedLetter): boolean {
  const [width, height] = [widthOf(body), heightOf(body)];
  if (/[MWTFZ]/.test(letter)) return false;
  if (isSmall) return width > 1.35 * height;
  // The top bar of its E reaches the right, and not the left.
  const top = rowOf(body, 0.05);
  const hasBar = top.runs.length === 1 && top.end > body.right - 0.12 * width && top.width < 0.8 * width;
  return width > 0.97 * height && hasBar && top.width > 0.35 * width;
}

/** Its tail makes a Ç look like an S, but nothing crosses its middle. */
const isTailedC = ({ letter, body }: InkedLetter): boolean =>
  letter === 'S' &&
  [0.3, 0.36, 0.42, 0.48].every((share) => rowOf(body, share).end < body.left + 0.45 * widthOf(body));

const areTwoDots = (marks: readonly Piece[]): boolean =>
  marks.length === 2 && marks.every((mark) => widthOf(mark) < 1.7 * heightOf(mark));

/** From 0 for a dot towards 1 for a stroke that rises to the right. */
function slantOf({ runs, x, y }: Piece): number {
  const points = runs.flatMap((run) =>
    range(run.end - run.start).map((at) => [run.start + at + 0.5 - x, y - run.y - 0.5] as const),
  );
  return (2 * sum(points.map(([dx, dy]) => dx * dy))) / sum(points.map(([dx, dy]) => dx ** 2 + dy ** 2));
}

/** Dots, or an accent on a consonant: marks that no language leaves out of its puzzles. */
export const bearsOwnMark = (own: InkedLetter): boolean =>
  /[AOU]/.test(own.letter)
    ? areTwoDots(marksOn(own, 'above'))
    : /[CGSZ]/.test(own.letter) && marksOn(own, 'above').some(({ area }) => area > 9);

function markedLetter(own: InkedLetter, plainHeight: number, alphabet: string): string | undefined {
  if (alphabet.includes('Ł') && isBarredL(own)) return 'Ł';
  if (alphabet.includes('Ø') && isSlashedO(own)) return 'Ø';
  if (alphabet.includes('Æ') && isAsh(own)) return 'Æ';
  if (alphabet.includes('Ç') && isTailedC(own)) return 'Ç';
  const choices = [...alphabet].filter((letter) => letter.normalize('NFD')[0] === own.letter);
  const [first] = choices;
  if (!first) return undefined;
  const marks = marksOn(own, WITH_TAIL.includes(first) ? 'below' : 'above');
  // A mark that touches its letter shows only in the height.
  if (marks.length === 0 && heightOf(own.body) < 1.15 * plainHeight) return undefined;
  if (choices.length === 1) return first;
  if (own.letter === 'Z') return marks[0] && slantOf(marks[0]) < 0.25 ? 'Ż' : 'Ź';
  const box = marks[0] && boxAround(marks);
  return box && widthOf(box) > 1.6 * heightOf(box) ? 'Ä' : 'Å';
}

/** For each of some letters in one type, the language's own letter that its marks make it, if any. */
export function markedLetters(all: readonly InkedLetter[], language: Language): (string | undefined)[] {
  const isShort = ({ isSmall, letter }: InkedLetter) => isSmall && SHORT.test(letter);
  const heightAmong = (letters: readonly InkedLetter[]) =>
    quantile(
      letters.map(({ body }) => heightOf(body)),
      0.15,
    ) || Infinity;
  const short = heightAmong(all.filter(isShort));
  const tall = heightAmong(all.filter(({ isSmall, letter }) => !isSmall || /[BDHKL]/.test(letter)));
  const { letters: alphabet = '' } = LANGUAGES[language];
  return all.map((own) => {
    // A small stroke with no dot is taken for an l, unless it is as short as the Turkish ı.
    const isStroke =
      own.letter === 'I' || (own.letter === 'L' && heightOf(own.body) < Math.min(1.15 * short, 0.85 * tall));
    if (alphabet.includes('İ') && own.isSmall && isStroke)
      return marksOn(own, 'above').length > 0 || heightOf(own.body) > 1.25 * short ? 'İ' : 'I';
    return markedLetter(own, isShort(own) ? short : own.isSmall ? Infinity : tall, alphabet);
  });
}
