import englishWords from 'an-array-of-english-words' with { type: 'json' };
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDictionary, indexOfWord, listWords } from '../../../src/core/dictionary/dictionary.ts';
import { packDictionary, unpackDictionary } from '../../../src/core/dictionary/pack.ts';
import { hasWord } from '../../helpers.ts';

const repack = (dictionary) => unpackDictionary(packDictionary(dictionary));

test('takes words in any order and case, once each, and skips what cannot be a word', () => {
  const entries = [
    'zoo',
    'Mère',
    'MERE',
    'ice-cream',
    "o'clock",
    'año',
    '',
    ' ',
    'b2b',
    '--',
    'x'.repeat(65),
  ];
  const dictionary = createDictionary(new Set([...entries, 'y'.repeat(64)]));
  expect(listWords(dictionary)).toEqual(['AÑO', 'ICECREAM', 'MERE', 'OCLOCK', 'Y'.repeat(64), 'ZOO']);
  expect(dictionary.size).toBe(6);
  expect(['MERE', 'MER', 'MERES', 'ANO', ''].filter((word) => hasWord(dictionary, word))).toEqual(['MERE']);
});

test('holds just its words, in order, before and after packing', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ABCÑЯ語﨎𐐀𐐁'), minLength: 1, maxLength: 5 });
  const property = fc.property(
    fc.array(word, { maxLength: 60, size: 'max' }),
    fc.array(word),
    (words, others) => {
      const sorted = [...new Set(words)].sort();
      const asked = [...words, ...others];
      for (const dictionary of [createDictionary(words), repack(createDictionary(words))]) {
        expect(listWords(dictionary)).toEqual(sorted);
        expect(dictionary.size).toBe(sorted.length);
        expect(asked.map((each) => indexOfWord(dictionary, each))).toEqual(
          asked.map((each) => sorted.indexOf(each)),
        );
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 150 });
});

test('packs an empty list, the longest word and an alphabet of thousands', () => {
  const han = Array.from({ length: 3000 }, (_, i) =>
    String.fromCodePoint(0x4e00 + i, 0x4e00 + ((i * 7) % 3000)),
  );
  for (const words of [[], ['A'.repeat(64)], han])
    expect(listWords(repack(createDictionary(words)))).toEqual(words);
});

test('packing loses no English word and adds none, in under a byte a word', () => {
  const words = englishWords.map((word) => word.toUpperCase()).sort();
  const bytes = packDictionary(createDictionary(englishWords));
  const dictionary = unpackDictionary(bytes);
  expect(words.filter((word) => !hasWord(dictionary, word))).toEqual([]);
  expect(listWords(dictionary).join() === words.join()).toBe(true);
  expect(bytes.length).toBeLessThan(words.length);
});

test('refuses bytes that are cut short, changed or added to', () => {
  const bytes = packDictionary(createDictionary(['cat', 'cats', 'dog', 'dogs']));
  bytes.forEach((byte, i) => {
    expect(() => unpackDictionary(bytes.subarray(0, i))).toThrow('damaged');
    expect(() => unpackDictionary(bytes.with(i, byte ^ 4))).toThrow('damaged');
  });
  expect(() => unpackDictionary(Uint8Array.of(...bytes, 0))).toThrow('damaged');
});
