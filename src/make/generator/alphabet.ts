import type { LetterWeights } from '../../core/puzzle/random.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { parseTile, type Tile } from '../../core/puzzle/tile.ts';
import { entryOf } from './draft.ts';

export interface Alphabet {
  readonly weights: LetterWeights;
  /** Used only in a cell where every weighted letter would spell something. */
  readonly reserve: readonly Tile[];
}

/** Commoner letters first. */
const SCRIPTS = ['EAIOSTNRLDUCMPHGBFVYWKJZXQ', 'ΑΟΕΙΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ', 'ОЕАИНТСРВЛКМДПУЯГЗБЧХЖШЮЦФ'];
/** Filler of fewer letters than this is a wall of near misses. */
const FEWEST_LETTERS = 8;

/** The letters of words in grid letters, by their frequency, with others of the same script if it has too few. */
export function alphabetOf(words: readonly string[]): Alphabet {
  const letters = words.flatMap(entryOf);
  const weights: Record<string, number> = {};
  for (const letter of letters) weights[letter] = (weights[letter] ?? 0) + 1;
  const own = Object.keys(weights);
  const script = SCRIPTS.find((known) => own.some((letter) => known.includes(letter))) ?? lettersNear(own[0]);
  const reserve = [...script].filter((letter) => !own.includes(letter));
  if (own.length < FEWEST_LETTERS) {
    for (const letter of reserve.splice(0, 2 * FEWEST_LETTERS - own.length)) {
      weights[letter] = letters.length / own.length / 2;
    }
  }
  return { weights, reserve };
}

/** Unicode keeps a script's letters together, in blocks aligned to 128 code points. */
function lettersNear(letter = 'A'): Tile[] {
  const code = letter.codePointAt(0) ?? 0;
  return Array.from({ length: 128 }, (_, i) => code - (code % 128) + i)
    .sort((a, b) => Math.abs(a - code) - Math.abs(b - code))
    .map((near) => String.fromCodePoint(near))
    .filter((near) => /\p{L}/u.test(near) && fold(near, 'en') === near && parseTile(near) === near);
}
