import { readEntries } from './lists.ts';
import { isLowerCase, PARTS, type Topic, type Use, type WordNet } from './wordnet.ts';

/** WordNet often puts a thing's fur, flesh, wood or contents before the thing, and a plant before its fruit. */
const BETTER_KNOWN: readonly (readonly [isLesser: (use: Use) => boolean, topic: Topic])[] = [
  [({ synset }) => /^([\w-]+ ){0,4}(fur|flesh|pelt) of/.test(synset.gloss), 'animal'],
  [({ synset }) => /^([\w-]+ ){0,5}wood of/.test(synset.gloss), 'plant'],
  [
    ({ synset }) => /^the quantity (contained in|that can be held|.* will hold)/.test(synset.gloss),
    'artifact',
  ],
  [({ synset }) => synset.topic === 'plant', 'food'],
];

/** Puts the thing itself first. The other senses stay in order of frequency. */
export function orderSenses(uses: readonly Use[]): readonly Use[] {
  return BETTER_KNOWN.reduce((ordered, [isLesser, topic]) => {
    const better = ordered[0] && isLesser(ordered[0]) && ordered.find(({ synset }) => synset.topic === topic);
    return better ? [...new Set([better, ...ordered])] : ordered;
  }, uses);
}

/** A hundredth of some currency, which is never what an everyday word such as sent means. */
export const isSmallChange = ({ synset }: Use): boolean => /^100 \S+ equal/.test(synset.gloss);

function findUse(uses: readonly Use[], key: string): Use | undefined {
  const ordinary = uses.filter(isLowerCase);
  if (PARTS.some((part) => part === key)) return ordinary.find(({ synset }) => synset.part === key);
  const words = new RegExp(`\\b${key.replaceAll('_', ' ')}`, 'i');
  return (
    ordinary.find(({ synset }) => synset.topic === key) ??
    [...ordinary, ...uses].find(({ synset }) => words.test(synset.gloss))
  );
}

/** The senses that one of our lists points to, by word. An entry is `word:key`, or `word:key,key`. */
export function readSenseList(name: string, wordNet: WordNet): Map<string, Use[]> {
  const senses = new Map<string, Use[]>();
  const unmatched: string[] = [];
  for (const entry of readEntries('en', name)) {
    const [word = '', keys = ''] = entry.split(':');
    for (const key of keys.split(',')) {
      const use = findUse(wordNet.get(word) ?? [], key);
      if (use) senses.set(word, [...(senses.get(word) ?? []), use]);
      else unmatched.push(`${word}:${key}`);
    }
  }
  if (unmatched.length > 0) throw new Error(`No sense fits these in ${name}.txt: ${unmatched.join(' ')}`);
  return senses;
}
