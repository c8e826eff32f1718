import type { Language } from '../puzzle/languages.ts';
import { fold, lowerCase } from '../puzzle/spelling.ts';
import { createDictionary, type Dictionary } from './dictionary.ts';

export interface WordFacts {
  /** As it is shown: with its accents, and with a capital if it is a name. */
  readonly spelling: string;
  /** Whether it belongs in a player's goal. */
  readonly common: boolean;
  readonly rude: boolean;
}

/** A dictionary, and what is known of each of its words. */
export interface Lexicon {
  readonly dictionary: Dictionary;
  describe(folded: string): WordFacts;
}

/** The spelling of a word that has no accents or capitals. */
export const plainSpelling = (folded: string, language: Language): string => lowerCase(folded, language);

/** A player's own list, in which every word is common. Of two spellings of a word, the first is shown. */
export function createLexicon(
  entries: readonly string[],
  rudeWords: readonly string[] = [],
  language: Language = 'en',
): Lexicon {
  const allCapitals = entries.every((entry) => entry === entry.toUpperCase());
  // A list may hold millions of words, so only the spellings that cannot be derived are kept.
  const spellings = new Map<string, string>();
  for (const entry of entries.toReversed()) {
    const word = fold(entry, language);
    const spelling = (allCapitals ? lowerCase(entry, language) : entry).trim();
    if (spelling === plainSpelling(word, language)) spellings.delete(word);
    else spellings.set(word, spelling);
  }
  const rude = new Set(rudeWords.map((text) => fold(text, language)));
  return {
    dictionary: createDictionary(entries, language),
    describe: (word) => ({
      spelling: spellings.get(word) ?? plainSpelling(word, language),
      common: true,
      rude: rude.has(word),
    }),
  };
}
