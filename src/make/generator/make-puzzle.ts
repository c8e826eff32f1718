import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { inGridLetters, tilesOf, type Lettering } from '../../core/puzzle/lettering.ts';
import { MAX_MADE_SIDE, MAX_TARGETS, MAX_WORD_LETTERS } from '../../core/puzzle/limits.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import { createPuzzle, distinctTargets, type Puzzle, type Target } from '../../core/puzzle/puzzle.ts';
import { createRandom } from '../../core/puzzle/random.ts';
import { TARGET_RULES } from '../../core/puzzle/rules.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { countLetters, fold, isWord } from '../../core/puzzle/spelling.ts';
import { BLOCKED, parseTile } from '../../core/puzzle/tile.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { entryOf, spellMessage, type Entry } from './draft.ts';
import { alphabetOf, fillDraft, plantDecoys } from './fill.ts';
import { fitWords, longestWord } from './fit.ts';
import { Effort, Lookout } from './lookout.ts';
import { messageCells } from './message.ts';
import { makeMosaic } from './mosaic/make-mosaic.ts';
import { messageNotes, reasonLeftOut } from './notes.ts';
import { makingOf, sizeName, type MakeRequest, type OnProgress, type Unplaced } from './options.ts';
import { spotFinder } from './spots.ts';

export type { MakeRequest } from './options.ts';

export interface Made {
  /** Its targets are the placed ones, in the list's order. */
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly unplaced: Unplaced[];
  /** Other warnings for the author. */
  readonly notes: Note[];
}

const LARGEST = { height: MAX_MADE_SIDE, width: MAX_MADE_SIDE };

export function makePuzzle(
  request: MakeRequest,
  rudeWords: readonly string[],
  onProgress?: OnProgress,
): Made {
  checkRequest(request);
  const { title, description = '', language, paths, size, decoys = 0, seed } = request;
  const refused = request.targets.flatMap((target) => {
    const reason = refusalOf(target.text, request);
    return reason === null ? [] : { target, reason };
  });
  const targets = distinctTargets(
    request.targets.filter(({ text }) => refusalOf(text, request) === null),
    language,
  );
  if (targets.length === 0)
    throw new InputError(note('nothing-usable', refused[0]!.target.text, refused[0]!.reason));

  if (makingOf(request).wordsFillGrid) {
    const puzzle = makeMosaic({ ...request, targets }, rudeWords, { onProgress });
    const isLaid = ({ text }: Target): boolean => puzzle.targets.some((laid) => laid.text === text);
    const leftOut = targets
      .filter((target) => !isLaid(target))
      .map((target) => ({ target, reason: note('not-chosen') }));
    const [first, key] = [targets[0]!.text, puzzle.targets[0]!.text];
    const notes = first === key ? [] : [note('other-key-word', first, key)];
    return { puzzle, solution: placeTargets(puzzle), unplaced: [...leftOut, ...refused], notes };
  }

  const words = targets.map(({ text }) => inGridLetters(text, request));
  const rules = { ...TARGET_RULES, paths };
  const directions = DIRECTIONS.filter((way) => paths === 'crooked' || request.directions.includes(way));
  const message = canBeTiled(request.message, request) ? request.message.trim().replace(/\s+/g, ' ') : '';
  const longest = longestWord(request, size === 'smallest' ? LARGEST : size);
  const entries = entriesByWord(words.filter((word) => entryOf(word).length <= longest));
  const lookout = new Lookout(words, rudeWords, { rules, language }, new Effort(onProgress));
  const { draft, hasMessage } = fitWords(
    { ...request, directions, message: spellMessage(message, request) },
    [...new Set(entries.values())],
    lookout,
  );
  const fillerCells = draft.emptyCells();
  const random = createRandom(`filler ${seed}`);
  plantDecoys(draft, decoys, spotFinder(draft, paths, directions, random), random);
  fillDraft(draft, alphabetOf(words), random);

  const entryFor = ({ text }: Target): Entry => entries.get(inGridLetters(text, request)) ?? [];
  const placed = targets.filter((target) => draft.places.has(entryFor(target)));
  const { grid } = draft;
  const parts = { title, description, language, grid, rules, directions, message };
  const whole = createPuzzle({ ...parts, targets: placed });
  const solution = placeTargets(whole);
  const puzzle = hasMessage && messageCells(whole, solution).length > 0 ? whole : { ...whole, message: '' };
  const blocked = fillerCells.filter((cell) => grid.tiles[cell] === BLOCKED).length;
  onProgress?.(1);
  return {
    puzzle,
    solution,
    unplaced: targets
      .filter((target) => !draft.places.has(entryFor(target)))
      .map((target) => ({
        target,
        reason: reasonLeftOut(tilesOf(target.text, request).length, longest, request),
      }))
      .concat(refused),
    notes: [
      ...messageNotes(request, puzzle, fillerCells.length),
      ...placed.flatMap((target) => {
        const twin = placed.find((other) => entryFor(other) === entryFor(target));
        return twin && twin !== target ? note('reversed-twin', twin.text, target.text) : [];
      }),
      ...(blocked > 0 ? [note('cells-blocked', [blocked])] : []),
    ],
  };
}

function checkRequest({ targets, size, paths, directions }: MakeRequest): void {
  if (targets.length === 0) throw new InputError(note('make-list-empty'));
  if (targets.length > MAX_TARGETS)
    throw new InputError(note('make-list-too-long', targets.length, MAX_TARGETS));
  if (paths === 'straight' && directions.length === 0) throw new InputError(note('make-no-directions'));
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_MADE_SIDE;
  if (size !== 'smallest' && !(isSide(size.height) && isSide(size.width))) {
    throw new InputError(note('make-bad-size', MAX_MADE_SIDE, sizeName(size)));
  }
}

function canBeTiled(text: string, lettering: Lettering): boolean {
  const tiles = tilesOf(text, lettering);
  return tiles.length > 0 && tiles.every((tile) => parseTile(tile) !== null);
}

function refusalOf(text: string, lettering: Lettering): Note | null {
  if (!isWord(text) || !canBeTiled(text, lettering)) return note('make-not-a-word');
  return countLetters(fold(text, lettering.language)) > MAX_WORD_LETTERS
    ? note('make-word-too-long', MAX_WORD_LETTERS)
    : null;
}

/** A word and its reverse share an entry: laid apart, each would be in the grid twice. */
function entriesByWord(words: readonly string[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const word of words) {
    const entry = entryOf(word);
    entries.set(word, entries.get(entry.toReversed().join('')) ?? entry);
  }
  return entries;
}
