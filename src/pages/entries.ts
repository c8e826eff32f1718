// What the list under a grid says of each word.
import type { Language } from '../puzzle/languages.ts';
import { letteringOf, tilesOf, type Lettering } from '../puzzle/lettering.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { createRandom, shuffle } from '../puzzle/random.ts';
import { fold, splitLetters } from '../puzzle/spelling.ts';
import type { ListStyle } from './options.ts';
import { secretsOf, type Placed, type PrintRun } from './sheet.ts';

const TIE = '\u00A0';
const GAP = '__';
const SHARE_OF_GAPS = 0.4;
const TRIES = 30;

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

/** The first of several tries that passes, or else the first that passes the lesser test. */
function bestOf<T>(attempt: () => T, isGood: (tried: T) => boolean, isFair: (tried: T) => boolean): T {
  const tries = Array.from({ length: TRIES }, attempt);
  return tries.find((tried) => isGood(tried) && isFair(tried)) ?? tries.find(isFair) ?? tries[0]!;
}

function scramble(letters: readonly string[], avoid: readonly string[], language: Language): string[] {
  const word = fold(letters.join(''), language);
  const random = createRandom(word);
  const risks = avoid.filter((rude) => rude.length <= word.length && word.includes(rude.charAt(0)));
  return bestOf(
    () => shuffle(random, letters),
    (tried) => tried[0] !== letters[0] && tried.join() !== letters.toReversed().join(),
    (tried) => {
      const spelled = fold(tried.join(''), language);
      return spelled !== word && !risks.some((rude) => spelled.includes(rude));
    },
  );
}

/** The first letter always stays. */
function withGaps(letters: readonly string[], avoid: readonly string[], language: Language): string[] {
  const random = createRandom(letters.join(''));
  const places = letters.map((_, i) => i).slice(1);
  const folded = letters.map((text) => fold(text, language));
  const risks = avoid.filter((rude) => rude.length === letters.length && rude[0] === folded[0]);
  const gaps = bestOf(
    () => shuffle(random, places).slice(0, Math.max(1, Math.round(letters.length * SHARE_OF_GAPS))),
    (tried) => !tried.some((place) => tried.includes(place + 1)),
    (tried) => !risks.some((rude) => folded.every((letter, i) => tried.includes(i) || rude[i] === letter)),
  );
  return letters.map((letter, i) => (gaps.includes(i) ? GAP : letter));
}

export function entriesFor(
  puzzle: Puzzle,
  words: readonly Placed[],
  style: Exclude<ListStyle, 'count'>,
  { options, avoid }: PrintRun,
): string[] {
  const isSecret = secretsOf(puzzle);
  const lettering = letteringOf(puzzle);
  const small = (text: string) => text.toLocaleLowerCase(puzzle.language);
  const lettersOf = (text: string): string[][] =>
    partsOf(options.smallLetters ? small(text) : text.toLocaleUpperCase(puzzle.language)).map((part) =>
      splitLetters(part).filter(isSpelled),
    );

  return words.map((word) => {
    const { text, clue } = word;
    switch (style) {
      case 'words': {
        const shown = options.smallLetters ? small(text) : text;
        return isSecret(word) ? blanksFor(text, lettering) : clue ? `${shown}: ${clue}` : shown;
      }
      case 'clues':
        return clue ? `${clue}${TIE}${lengthsOf(text, lettering)}` : blanksFor(text, lettering);
      case 'scrambled':
        return lettersOf(text)
          .map((letters) => scramble(letters, avoid, puzzle.language).join(''))
          .join(' ');
      case 'gaps':
        return spaced(lettersOf(text).map((letters) => withGaps(letters, avoid, puzzle.language)));
    }
  });
}
