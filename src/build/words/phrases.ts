import { formatPhrase, type Phrases } from '../../core/dictionary/phrases.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import type { Form } from './inflections.ts';
import { readLines } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';
import { IS_INSTANCE_OF, totalCount, type Use, type WordNet } from './wordnet.ts';

const PREPOSITION = /^(of|in|at|on|for|to|by)$/;

/** Our own phrases, and WordNet's with their inflections. Those with fewer rare words come first. */
export function listPhrases(wordNet: WordNet, vocabulary: Vocabulary, forms: readonly Form[]): Phrases {
  const formsOf = new Map<string, string[]>();
  for (const { word, base, part } of forms) {
    const key = `${part} ${base}`;
    if (!formsOf.get(key)?.push(word)) formsOf.set(key, [word]);
  }

  /** A verb inflects at its start (gave up), and a noun at its head (hot dogs, prisoners of war). */
  function inflect(words: readonly string[], place: number, uses: readonly Use[]): string[] {
    const word = words[place]!;
    const nounHead = words.length === 3 && PREPOSITION.test(words[1]!) ? 0 : words.length - 1;
    const inflected = uses.flatMap(({ synset }) => {
      const head = synset.part === 'verb' ? 0 : synset.part === 'noun' ? nounHead : null;
      if (place !== head || synset.related(IS_INSTANCE_OF).length > 0) return [];
      return formsOf.get(`${synset.part} ${word}`) ?? [];
    });
    return [...new Set([word, ...inflected].map((text) => fold(text)))];
  }

  const own = readLines('en', 'phrases').flatMap((line) => line.split(/,\s*/));
  const phrases = [...own, ...wordNet.keys()].flatMap((text, index) => {
    const words = text.split(/[ -]/);
    if (words.length < 2 || words.length > 3 || /\d/.test(text)) return [];
    const entries = words.map((word) => vocabulary.get(fold(word)));
    if (entries.includes(undefined)) return [];
    const uses = wordNet.get(text) ?? [];
    return {
      phrase: formatPhrase(words.map((_, place) => inflect(words, place, uses))),
      rareWords: entries.filter((entry) => !entry?.common).length,
      count: totalCount(uses) + (index < own.length ? 1 : 0),
    };
  });
  phrases.sort((a, b) => a.rareWords - b.rareWords || b.count - a.count);
  return [...new Set(phrases.map(({ phrase }) => phrase))];
}
