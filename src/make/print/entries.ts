// What the list under a grid says of each word.
import { letteringOf, tilesOf, type Lettering } from '../../core/puzzle/lettering.ts';
import { clueWithBlanks } from '../../core/puzzle/own-word.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { fold, splitLetters } from '../../core/puzzle/spelling.ts';
import { GAP, scrambled, withGaps } from './disguises.ts';
import type { ListStyle } from './options.ts';
import {
  listStyleOf,
  placedWords,
  puzzleAsSet,
  secretsOf,
  type Placed,
  type PrintRun,
  type Sheet,
} from './sheet.ts';

const TIE = '\u00A0';

const isSpelled = (text: string): boolean => fold(text, 'en') !== '';
const partsOf = (text: string): string[] => text.split(/[\s\p{Pd}]+/u).filter(isSpelled);

/** As crosswords give them: (3, 4) for rib cage, and (1-3) for X-ray. */
export function lengthsOf(text: string, lettering: Lettering): string {
  const lengths = (word: string) => partsOf(word).map((part) => tilesOf(part, lettering).length);
  const words = text.split(/\s+/).filter(isSpelled);
  return `(${words.map((word) => lengths(word).join('-')).join(`,${TIE}`)})`;
}

const spaced = (parts: readonly (readonly string[])[]): string =>
  parts.map((letters) => letters.join(TIE)).join(`${TIE}/ `);

const blanksFor = (text: string, lettering: Lettering): string =>
  spaced(partsOf(text).map((part) => tilesOf(part, lettering).map(() => GAP)));

/** Puts a word's spaces, hyphens and apostrophes back among the stand-ins for its letters. */
function punctuated(text: string, parts: readonly (readonly string[])[]): string[][] {
  const standIns = parts.flat();
  return text
    .split(/\s+/)
    .filter(isSpelled)
    .map((word) => splitLetters(word).map((sign) => (isSpelled(sign) ? standIns.shift()! : sign)));
}

export function entriesFor(
  puzzle: Puzzle,
  words: readonly Placed[],
  style: Exclude<ListStyle, 'count'>,
  { options, avoid }: PrintRun,
): string[] {
  const { language } = puzzle;
  const isSecret = secretsOf(puzzle);
  const lettering = letteringOf(puzzle);
  const small = (text: string) => text.toLocaleLowerCase(language);
  const capital = (text: string) => text.toLocaleUpperCase(language);
  // The capitals of names and German nouns are spelling. Those of a list typed all in capitals are not.
  const isAllCapitals = words.every(({ text }) => !/(?!ß)\p{Ll}/u.test(text));
  const written = (text: string) => (options.smallLetters && isAllCapitals ? small(text) : text);
  function disguised(disguise: typeof withGaps, inSmallLetters: (text: string) => string) {
    const texts = words.map(({ text }) => (options.smallLetters ? inSmallLetters : capital)(text));
    const letters = texts.map((text) => partsOf(text).map((part) => splitLetters(part).filter(isSpelled)));
    return disguise(letters, avoid, language).map((parts, i) => punctuated(texts[i]!, parts));
  }

  switch (style) {
    case 'words':
      return words.map((word) => {
        const { text, clue } = word;
        return isSecret(word)
          ? blanksFor(text, lettering)
          : clue
            ? `${written(text)}: ${clue}`
            : written(text);
      });
    case 'clues':
      return words.map((word) =>
        word.clue
          ? `${clueWithBlanks(word, language)}${TIE}${lengthsOf(word.text, lettering)}`
          : blanksFor(word.text, lettering),
      );
    case 'scrambled':
      // A capital would show which letter comes first.
      return disguised(scrambled, small).map((parts) => parts.map((letters) => letters.join('')).join(' '));
    case 'gaps':
      return disguised(withGaps, written).map(spaced);
  }
}

/** What a sheet's QR code opens: on screen, each word has the same stand-in as on the paper. */
export function puzzleForPupils(sheet: Sheet, run: PrintRun): Puzzle {
  const puzzle = puzzleAsSet(sheet, run.options);
  const style = listStyleOf(sheet, run.options);
  if (style === 'words' || style === 'clues') return puzzle;
  const entries = style === 'count' ? [] : entriesFor(sheet.puzzle, placedWords(sheet), style, run);
  return { ...puzzle, targets: puzzle.targets.map((target, i) => ({ ...target, clue: entries[i] ?? '' })) };
}
