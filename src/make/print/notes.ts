// What the teacher should know before handing a sheet out.
import { uncheckedNotes, type List } from '../generator/list-language.ts';
import { plural } from '../../core/puzzle/plural.ts';
import type { Target } from '../../core/puzzle/puzzle.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import type { Page } from './marks.ts';
import { isGivenAway } from '../../core/puzzle/own-word.ts';
import type { SheetOptions } from './options.ts';
import { MAX_LINK_LENGTH } from './parts.ts';
import { listStyleOf, nestedWords, type PrintRun, type Sheet } from './sheet.ts';

const MOST_NAMED = 12;

const named = (texts: readonly string[], between = ', '): string =>
  texts.slice(0, MOST_NAMED).join(between) + (texts.length > MOST_NAMED ? `${between}and others` : '');

export function nestedNotes(list: List): string[] {
  const pairs = nestedWords(list).map(([inner, outer]) => `"${inner}" is also inside "${outer}"`);
  if (pairs.length === 0) return [];
  return [
    `${named(pairs, '; ')}, so ${pairs.length > 1 ? 'each' : 'it'} can be ringed in more than one place.`,
  ];
}

const tell = (lead: string, some: readonly Target[]) =>
  some.length > 0 ? [`${lead}: ${named(some.map(({ text }) => text))}.`] : [];

export function clueNotes(sheet: Sheet, options: SheetOptions, targets = sheet.puzzle.targets): string[] {
  if (listStyleOf(sheet, options) !== 'clues') return [];
  const unclued = targets.filter(({ clue }) => !clue);
  // A puzzle that hides its whole list is meant to show only blanks.
  if (unclued.length === targets.length)
    return options.list && targets.length > 0 ? ['No word has a clue, so the list shows only blanks.'] : [];
  return [
    ...tell('With no clue, and so shown as blanks', unclued),
    ...tell(
      'Given away by its own clue',
      targets.filter((target) => isGivenAway(target, sheet.puzzle.language)),
    ),
  ];
}

/** For one puzzle, or for a set of grids with the same words. */
export function notesOn(
  { sheets, options }: Pick<PrintRun, 'sheets' | 'options'>,
  targets: readonly Target[],
): string[] {
  const [first] = sheets;
  if (!first) return [];
  const { language } = first.puzzle;
  const placed = sheets.map(({ solution }) => new Set(solution.answers.map(({ word }) => word)));
  const isMissing = ({ text }: Target) => placed.some((words) => !words.has(fold(text, language)));
  return [
    ...tell(
      sheets.length > 1
        ? 'Not in every grid, and so left off those sheets'
        : 'Not in the grid, and so left off the sheet',
      targets.filter(isMissing),
    ),
    ...nestedNotes({ language, targets: targets.filter((target) => !isMissing(target)) }),
    ...uncheckedNotes({ language, targets }),
    ...clueNotes(first, options, targets),
    ...(options.qrCode && sheets.some(({ link = '' }) => link.length > MAX_LINK_LENGTH)
      ? [
          'The puzzle is too large for a QR code that a phone could read, so there is none. A smaller grid or fewer words would allow one.',
        ]
      : []),
  ];
}

/** Names a book's puzzles that take more than a page, and the pages added for their sake. */
export function spreadNotes(pages: readonly Page[]): string[] {
  const long = pages.filter(({ role, label }, i) => role === 'puzzle' && label === pages[i + 1]?.label);
  if (long.length === 0) return [];
  const fillers = pages.filter(({ role }) => role === 'filler').length;
  const added = fillers > 0 ? ` That adds ${plural(fillers, 'page')} for notes.` : '';
  return [
    `Too much for one page, and so begun on a left-hand page that faces the next: ${named([...new Set(long.map(({ label }) => label))], '; ')}.${added} Larger paper or fewer words may avoid it.`,
  ];
}
