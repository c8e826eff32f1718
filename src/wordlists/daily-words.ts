import type { DailyWords } from '../dictionary/word-data.ts';
import { fold } from '../puzzle/spelling.ts';
import { readScowl } from './english.ts';
import type { Form } from './inflections.ts';
import { readWords } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';

export function listDailyWords(vocabulary: Vocabulary, forms: readonly Form[]): DailyWords {
  const unpleasant = new Set(readWords('en', 'daily-barred'));
  const inflected = forms.filter(({ base }) => unpleasant.has(base)).map(({ word }) => word);
  // Everyone plays the same board, and half of them would never try odour, or else odor.
  const shared = new Set(readScowl(Infinity, ['english']));
  const regional = readScowl().filter((word) => !shared.has(word) && vocabulary.get(fold(word))?.common);
  const barred = new Set([...unpleasant, ...inflected, ...regional].map(fold));
  return {
    longWords: readWords('en', 'daily-long-words').map(fold),
    barred: [...barred].sort(),
  };
}
