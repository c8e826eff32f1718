import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { tilesOf } from '../../core/puzzle/lettering.ts';
import { MAX_BOARD_SIDE, MAX_MADE_SIDE, MAX_WORD_LETTERS } from '../../core/puzzle/limits.ts';
import { plural } from '../../core/puzzle/plural.ts';
import type { Puzzle, Target } from '../../core/puzzle/puzzle.ts';
import type { MakeRequest } from './options.ts';

export const NOT_A_WORD = 'A grid holds only letters. Write any numbers or signs out in words.';
export const OVER_WORD_LIMIT = `It is past the limit of ${MAX_WORD_LETTERS} letters. Shorten it.`;
export const NOT_CHOSEN = 'Other words filled the mosaic. To use them all, leave the size to be chosen.';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Offers those remedies that apply. */
const suggest = (...remedies: (string | false)[]): string =>
  `You could ${EITHER.format(remedies.filter((remedy) => remedy !== false))}.`;

const longestSide = ({ inChange }: MakeRequest): number => (inChange ? MAX_BOARD_SIDE : MAX_MADE_SIDE);

const largerGrid = (request: MakeRequest, length = 0): string | false =>
  request.size !== 'smallest' &&
  Math.min(request.size.height, request.size.width) < longestSide(request) &&
  length <= longestSide(request) &&
  'choose a larger grid';

export function reasonLeftOut(length: number, longest: number, request: MakeRequest): string {
  const isStraight = request.paths === 'straight';
  const plainShape = !request.inChange && request.shape !== 'rectangle' && 'use a rectangle';
  if (length <= longest) {
    const moreWays =
      isStraight &&
      !request.inChange &&
      request.directions.length < DIRECTIONS.length &&
      'allow more directions';
    return `There was no room left for it. ${suggest(largerGrid(request), moreWays, plainShape, 'use fewer words')}`;
  }
  const room = isStraight ? 'the longest line that it may run along' : 'the grid';
  const remedy = suggest(
    largerGrid(request, isStraight ? length : 0),
    length <= MAX_MADE_SIDE && plainShape,
    isStraight && 'let the words bend (crooked paths)',
    'shorten it',
  );
  return `It has ${plural(length, 'letter')}, but ${room} has ${plural(longest, 'cell')}. ${remedy}`;
}

export function messageNotes(request: MakeRequest, puzzle: Puzzle, fillerCells: number): string[] {
  if (request.message.trim() === '') return [];
  const { length } = tilesOf(request.message, request);
  if (length === 0) return ['The hidden message has no letters, so it was left out.'];
  if (puzzle.message === '') {
    const [cause, remedy] =
      fillerCells < length
        ? [
            `it has ${plural(length, 'letter')}, and the words leave ${plural(fillerCells, 'cell')}`,
            suggest(largerGrid(request), 'shorten it', 'use fewer words'),
          ]
        : [
            'its letters would spell one of the words a second time, or something rude',
            suggest('reword it', request.inChange ? 'make the grid again' : 'shuffle again'),
          ];
    return [`The hidden message was left out: ${cause}. ${remedy}`];
  }
  const notes = /\p{N}/u.test(puzzle.message)
    ? ['The grid spells the hidden message without its numbers.']
    : [];
  if (fillerCells === 0) return notes;
  const remedy = suggest(
    request.size !== 'smallest' &&
      (request.inChange ? 'choose a smaller grid' : 'choose the smallest size that fits'),
    'lengthen the message',
    'add words',
  );
  return [...notes, `The hidden message is followed by ${plural(fillerCells, 'filler letter')}. ${remedy}`];
}

export const twinNote = (first: Target, second: Target): string =>
  `"${second.text}" is "${first.text}" backwards, so the two share their cells, read from opposite ends.`;

export const keyNote = (first: Target, key: Target): string[] =>
  first.text === key.text
    ? []
    : [`"${first.text}" is too short to reach across the grid, so "${key.text}" is the key word.`];

export const blockedNote = (cells: number): string =>
  `${plural(cells, 'cell')} had to be blocked, since any letter there would spell a word by accident.`;

/** Says once what is said of several grids, with a range where only a number differs. */
export function mergeNotes(notes: readonly string[]): string[] {
  const COUNTED = /(\d+)( (?:filler letter|cell))s?/;
  const counts = new Map<string, { note: string; numbers: number[] }>();
  for (const note of notes) {
    const key = note.replace(COUNTED, '$2');
    const { numbers = [] } = counts.get(key) ?? {};
    counts.set(key, { note, numbers: [...numbers, Number(COUNTED.exec(note)?.[1] ?? 0)] });
  }
  return [...counts.values()].map(({ note, numbers }) => {
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    return least === most ? note : note.replace(COUNTED, `${least} to ${most}$2s`);
  });
}
