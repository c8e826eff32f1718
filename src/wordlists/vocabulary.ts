import type { Language } from '../puzzle/languages.ts';
import { fold } from '../puzzle/spelling.ts';
import { readWords } from './lists.ts';
import { loadWords, wordPackage } from './packages.ts';

export interface Word {
  readonly spelling: string;
  readonly common: boolean;
}

/** Words by their folded forms. */
export type Vocabulary = ReadonlyMap<string, Word>;

/** No capitals, hyphens or full stops, which mark names, compounds and abbreviations. */
export const isPlainWord = (entry: string): boolean => /^\p{Ll}+$/u.test(entry);

const countAccents = (spelling: string): number => spelling.normalize('NFD').length - spelling.length;

/** A language's package and any `more` words, with our additions and removals. All count as common. */
export function readVocabulary(language: Language, more: readonly string[] = []): Map<string, Word> {
  const removed = new Set(readWords(language, 'removed'));
  const words = new Map<string, Word>();
  for (const spelling of [loadWords(wordPackage(language)), more, readWords(language, 'added')].flat()) {
    if (!isPlainWord(spelling) || removed.has(spelling)) continue;
    const word = fold(spelling);
    const rival = words.get(word);
    // Of mange and mangé, the one that looks most like the tiles is shown.
    if (!rival || countAccents(spelling) < countAccents(rival.spelling))
      words.set(word, { spelling, common: true });
  }
  return words;
}
