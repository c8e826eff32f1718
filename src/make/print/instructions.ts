// What a worksheet tells the pupil to do.
import { DIRECTIONS, type Direction } from '../../core/puzzle/directions.ts';
import { letteringOf, readsFromRight, tilesOf } from '../../core/puzzle/lettering.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { lowerCase, splitLetters, upperCase } from '../../core/puzzle/spelling.ts';
import { directionOf } from '../generator/line-runs.ts';
import type { SheetOptions } from './options.ts';
import { listStyleOf, placedWords, PRINTING, type Placed, type Sheet } from './sheet.ts';
import { wordingOf } from './wording.ts';

/** The author's directions, and any other that a word really takes. */
function directionsUsed(puzzle: Puzzle, words: readonly Placed[]): readonly Direction[] {
  if (!PRINTING[puzzle.kind].hasList) return DIRECTIONS;
  const taken = new Set(words.map(({ path }) => directionOf(puzzle.grid, path)));
  return DIRECTIONS.filter((way) => puzzle.directions.includes(way) || taken.has(way));
}

/** Each of the words' letters that takes more than one cell, as "Ä = AE". */
function lettersSpelledOut(puzzle: Puzzle, words: readonly Placed[], smallLetters: boolean): string[] {
  const lettering = letteringOf(puzzle);
  const inGridCase = (text: string) => (smallLetters ? lowerCase : upperCase)(text, puzzle.language);
  const letters = new Set(words.flatMap(({ text }) => splitLetters(lowerCase(text, puzzle.language))));
  return [...letters].sort().flatMap((letter) => {
    const tiles = tilesOf(letter, lettering);
    if (tiles.length < 2) return [];
    // The capital of ß is SS itself.
    const shown = inGridCase(letter).length === letter.length ? inGridCase(letter) : letter;
    return `${shown}\u00A0=\u00A0${inGridCase(tiles.join(''))}`;
  });
}

export function instructionsFor(sheet: Sheet, options: SheetOptions, isListOnNextPage: boolean): string {
  const { puzzle } = sheet;
  const { rules } = puzzle;
  const { hasList, wordsFillGrid } = PRINTING[puzzle.kind];
  const words = placedWords(sheet);
  const style = listStyleOf(sheet, options);
  const wording = wordingOf(puzzle);
  const hasNoClues = style === 'clues' && !words.some(({ clue }) => clue);
  // The usual task says that the words are below.
  const task = hasNoClues || (style === 'words' && isListOnNextPage) ? 'count' : style;
  const reuse = wordsFillGrid ? wording.mosaicRule : rules.revisit ? wording.revisit : wording.noRevisit;
  const spelledOut = lettersSpelledOut(puzzle, words, options.smallLetters);
  return [
    hasList ? wording.task(task, words.length) : wording.findAny(rules.min, rules.max),
    ...(isListOnNextPage ? [wording.listOnNextPage] : []),
    ...(rules.paths === 'straight'
      ? [wording.straight(directionsUsed(puzzle, words), readsFromRight(puzzle))]
      : [wording.crooked, reuse]),
    ...(spelledOut.length > 0 ? [wording.spelledOut(spelledOut.join(', '))] : []),
    ...(options.firstLetters && words.length > 0 ? [wording.firstLetters] : []),
  ].join(' ');
}
