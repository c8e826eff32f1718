import type { Language } from '../../core/puzzle/languages.ts';
import type { LetterWeights } from '../../core/puzzle/random.ts';
import { readEntries } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Boards hold short words, and the long ones of a list are mostly verb endings over and over. */
const LONGEST_COUNTED = 7;

/** How often each letter occurs in short common words, unless the language's counts have been frozen. */
export function weighLetters(language: Language, vocabulary: Vocabulary): LetterWeights {
  const frozen = readEntries(language, 'letters').map((entry) => entry.split(':'));
  if (frozen.length > 0)
    return Object.fromEntries(frozen.map(([letter = '', count]) => [letter, Number(count)]));

  const counts = new Map<string, number>();
  for (const [word, { common }] of vocabulary) {
    if (!common || word.length > LONGEST_COUNTED) continue;
    for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
}
