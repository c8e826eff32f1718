import type { DailyWords } from '../../core/dictionary/word-data.ts';
import { SHORTEST_DAILY_WORD } from '../../core/puzzle/daily-days.ts';
import type { Language } from '../../core/puzzle/languages.ts';
import { createRandom, shuffle } from '../../core/puzzle/random.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { readScowl } from './english.ts';
import type { Form } from './inflections.ts';
import { readMatcher, readWords } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';

export function listDailyWords(vocabulary: Vocabulary, forms: readonly Form[]): DailyWords {
  const unpleasant = new Set(readWords('en', 'daily-barred'));
  const inflected = forms.filter(({ base }) => unpleasant.has(base)).map(({ word }) => word);
  // Everyone plays the same board, so a word that is only British (odour) or only American (odor) is unfair.
  const shared = new Set(readScowl(Infinity, ['english']));
  const regional = readScowl().filter((word) => !shared.has(word) && vocabulary.get(fold(word))?.common);
  const barred = new Set([...unpleasant, ...inflected, ...regional].map((text) => fold(text)));
  return {
    longWords: readWords('en', 'daily-long-words').map((text) => fold(text)),
    barred: [...barred].sort(),
  };
}

const LONG_WORD_LENGTHS = [8, 9];
const MOST_LONG_WORDS = 500;

/** In a language with no list of long words, they are its most frequent headwords of the right length. */
export function pickDailyWords(
  language: Language,
  headwords: readonly string[],
  goalWords: Vocabulary,
  rudeWords: ReadonlySet<string>,
): DailyWords {
  const barred = [...goalWords.keys()].filter(readMatcher(language, 'daily-barred'));
  const unfit = [...barred, ...rudeWords].filter(({ length }) => length >= SHORTEST_DAILY_WORD);
  // A board that held the word would hold the unfit one too.
  const isFit = (word: string) => !unfit.some((part) => word.includes(part));
  const longWords = [...new Set(headwords)]
    .filter((word) => LONG_WORD_LENGTHS.includes(word.length) && isFit(word))
    .slice(0, MOST_LONG_WORDS);
  return { longWords: shuffle(createRandom(language), longWords), barred };
}
