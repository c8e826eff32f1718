// The puzzles of a book, each made from a list or a theme, or taken as it is.
import { InputError } from '../../core/puzzle/input-error.ts';
import type { Language } from '../../core/puzzle/languages.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import type { Target } from '../../core/puzzle/puzzle.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { uncheckedNotes } from '../generator/list-language.ts';
import { makePuzzle } from '../generator/make-puzzle.ts';
import {
  asRead,
  describeUnplaced,
  LEVELS,
  type Level,
  type OnProgress,
  type Size,
} from '../generator/options.ts';
import { nestedNotes } from '../print/notes.ts';
import { intendedStyle, type Sheet } from '../print/sheet.ts';
import { makeThemePuzzle } from '../themes/theme-puzzle.ts';
import type { Theme } from '../themes/theme.ts';

export interface BookList {
  readonly title: string;
  readonly targets: readonly Target[];
}

export interface BookRequest {
  readonly source: BookList | Theme;
  readonly way: Level | 'mosaic';
  /** 'smallest' gives a theme the usual size of its level. */
  readonly size: Size | 'smallest';
  /** A list's language. Themes are English. */
  readonly language: Language;
  readonly spellOut?: boolean;
  readonly seed: string;
}

function makeSheet(
  { source, way, size, language, spellOut, seed }: BookRequest,
  rudeWords: readonly string[],
  onProgress?: OnProgress,
): { sheet: Sheet; notes: Note[] } {
  if ('words' in source) {
    const puzzle = makeThemePuzzle(
      { theme: source, way, seed, size: size === 'smallest' ? undefined : size },
      rudeWords,
    );
    return { sheet: { puzzle, solution: placeTargets(puzzle) }, notes: [] };
  }
  const { puzzle, solution, unplaced, notes } = makePuzzle(
    {
      ...{ title: source.title, targets: source.targets, size, language, spellOut, seed },
      ...(way === 'mosaic'
        ? { kind: way, directions: LEVELS.hard }
        : { directions: asRead(LEVELS[way], source) }),
      paths: 'straight',
      shape: 'rectangle',
      message: '',
    },
    rudeWords,
    onProgress,
  );
  if (puzzle.targets.length === 0) throw new InputError(describeUnplaced(unplaced[0]!));
  return {
    sheet: { puzzle, solution, list: intendedStyle(source.targets) },
    notes: [...unplaced.map(describeUnplaced), ...notes, ...nestedNotes(puzzle), ...uncheckedNotes(puzzle)],
  };
}

/** A list that cannot be made gives a note, not an error, so the rest of the book is still made. */
export function makeBookSheet(...request: Parameters<typeof makeSheet>): {
  sheet: Sheet | null;
  notes: Note[];
} {
  try {
    return makeSheet(...request);
  } catch (error) {
    if (error instanceof InputError) return { sheet: null, notes: [note('left-out-of-book', error.note)] };
    throw error;
  }
}

/** "farm_animals.txt" is "Farm animals". */
export function titleFromFileName(name: string): string {
  const words = name
    .replace(/\.\w{1,5}$/, '')
    .replace(/[_-]+/g, ' ')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
