import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { tilesOf } from '../../core/puzzle/lettering.ts';
import { MAX_BOARD_SIDE, MAX_MADE_SIDE } from '../../core/puzzle/limits.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import type { MakeRequest } from './options.ts';

const remedies = (...offered: (Note | false)[]): Note =>
  note(
    'you-could',
    offered.filter((remedy) => remedy !== false),
  );

const longestSide = ({ inChange }: MakeRequest): number => (inChange ? MAX_BOARD_SIDE : MAX_MADE_SIDE);

const largerGrid = (request: MakeRequest, length = 0): Note | false =>
  request.size !== 'smallest' &&
  Math.min(request.size.height, request.size.width) < longestSide(request) &&
  length <= longestSide(request) &&
  note('use-larger-grid');

export function reasonLeftOut(length: number, longest: number, request: MakeRequest): Note {
  const { paths, directions, shape, inChange } = request;
  const isStraight = paths === 'straight';
  const plainShape = !inChange && shape !== 'rectangle' && note('use-rectangle');
  if (length <= longest) {
    const moreWays =
      isStraight && !inChange && directions.length < DIRECTIONS.length && note('use-more-ways');
    return note(
      'no-room-for-word',
      remedies(largerGrid(request), moreWays, plainShape, note('use-fewer-words')),
    );
  }
  const remedy = remedies(
    largerGrid(request, isStraight ? length : 0),
    length <= MAX_MADE_SIDE && plainShape,
    isStraight && note('use-crooked-paths'),
    note('shorten-it'),
  );
  return note(isStraight ? 'longer-than-line' : 'longer-than-grid', length, longest, remedy);
}

export function messageNotes(request: MakeRequest, puzzle: Puzzle, spare: number): Note[] {
  const { message, size, inChange } = request;
  if (message.trim() === '') return [];
  const { length } = tilesOf(message, request);
  if (length === 0) return [note('message-no-letters')];
  if (puzzle.message === '') {
    const retry = remedies(note('reword-it'), note(inChange ? 'make-again' : 'shuffle-again'));
    const makeRoom = remedies(largerGrid(request), note('shorten-it'), note('use-fewer-words'));
    return [
      spare < length ? note('message-no-room', [spare], length, makeRoom) : note('message-clashes', retry),
    ];
  }
  const notes = /\p{N}/u.test(puzzle.message) ? [note('message-has-numbers')] : [];
  const smaller = size !== 'smallest' && note(inChange ? 'use-smaller-grid' : 'use-smallest-grid');
  const remedy = remedies(smaller, note('lengthen-message'), note('use-more-words'));
  return spare === 0 ? notes : [...notes, note('message-then-filler', [spare], remedy)];
}

/** Removes repeats among the notes on several grids. Notes that begin with a list of counts pool their counts. */
export function mergeNotes(notes: readonly Note[]): Note[] {
  const merged = new Map<string, Note>();
  for (const { code, values } of notes) {
    const counts = values.slice(0, Array.isArray(values[0]) ? 1 : 0);
    const rest = values.slice(counts.length);
    const key = JSON.stringify([code, rest]);
    const earlier = merged.get(key)?.values[0] ?? [];
    merged.set(key, { code, values: [...counts.map((own) => [earlier, own].flat()), ...rest] });
  }
  return [...merged.values()];
}
