// How words are written in cells. It can differ from how they are compared: German Ä is one cell, and matches AE.
import type { Language } from './languages.ts';
import type { Puzzle } from './puzzle.ts';
import { capitals, fold, splitLetters } from './spelling.ts';
import type { Tile } from './tile.ts';

export interface Lettering {
  readonly language: Language;
  /** Writes a letter as it is compared: Ä as AE in German, and a Hebrew final letter in its ordinary form. */
  readonly spellOut?: boolean;
}

/** The text as a grid spells it. */
export const inGridLetters = (text: string, { language, spellOut }: Lettering): string =>
  // Unicode takes the Thai and Lao vowel AM apart, and does not put it together again.
  (spellOut ? fold : capitals)(text, language)
    .replaceAll('\u0E4D\u0E32', '\u0E33')
    .replaceAll('\u0ECD\u0EB2', '\u0EB3');

export const tilesOf = (text: string, lettering: Lettering): Tile[] =>
  splitLetters(inGridLetters(text, lettering));

/** Whether the text has a letter that a grid may write in either of two ways. */
const hasTwoSpellings = (text: string, language: Language): boolean =>
  capitals(text, language) !== fold(text, language);

/** A puzzle is taken to spell letters out if its words have a letter such as Ä, and its grid has none. */
export function letteringOf({ grid, targets, message, language }: Puzzle): Lettering {
  const written = [message, ...targets.map(({ text }) => text)].join(' ');
  const spellOut = hasTwoSpellings(written, language) && !hasTwoSpellings(grid.tiles.join(' '), language);
  return { language, ...(spellOut && { spellOut }) };
}

const RIGHT_TO_LEFT =
  /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/gu;

/** Whether most of the text's letters are of a script that is read from the right. */
export function isRightToLeft(text: string): boolean {
  const letters = text.replace(/\P{L}/gu, '');
  return (letters.match(RIGHT_TO_LEFT)?.length ?? 0) * 2 > letters.length;
}

export const readsFromRight = ({ targets }: Pick<Puzzle, 'targets'>): boolean =>
  isRightToLeft(targets.map(({ text }) => text).join(''));
