import { listWords } from '../../../src/core/dictionary/dictionary.ts';
import { DIRECTIONS } from '../../../src/core/puzzle/directions.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { createRandom, pick } from '../../../src/core/puzzle/random.ts';
import { wordData } from '../../word-data.ts';

export const rudeWords = await wordData.wordsToAvoid('en');
const lexicon = await wordData.lexicon('en');
const realWords = listWords(lexicon.dictionary).filter(({ length }) => length >= 4 && length <= 10);

/** Different real words of 4 to 10 letters, drawn until there are `count` of them or exactly `letters` letters. */
export function drawWords(seed, { count = Infinity, letters = Infinity }) {
  const random = createRandom(`list ${seed}`);
  const words = new Set<string>();
  for (let left = letters; left > 0 && words.size < count;) {
    const word = pick(random, realWords);
    const after = left - word.length;
    if (words.has(word) || (after !== 0 && after < 4) || lexicon.describe(word).rude) continue;
    words.add(word);
    left = after;
  }
  return [...words];
}

export const square = (side) => ({ height: side, width: side });

export const requestOf = (words, changes = {}): any => ({
  title: '',
  targets: words.map((word) => createTarget(word)),
  size: square(15),
  paths: 'straight',
  directions: DIRECTIONS,
  shape: 'rectangle',
  message: '',
  language: 'en',
  seed: '1',
  ...changes,
});
