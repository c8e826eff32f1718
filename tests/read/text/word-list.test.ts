import { expect, test } from 'vitest';
import { readWordList } from '../../../src/read/text/word-list.ts';
import { manyWords } from './samples.ts';

test.each([
  'word\nkey\ncafé\nname',
  '\uFEFFword \r\n\r\n  key\r\ncafé\r\nname\r\n',
  '# a comment\nword\nkey\ncafé\nname',
  'word, key, café, name',
  'word key café name',
  'word key\ncafé name',
  'word;key\ncafé;name',
  '"word",\n"key",\n"café",\n"name"',
  'word 120\nkey 45\ncafé 9\nname 2',
  '1\tword\t0.5\n2\tkey\t0.25\n3\tcafé\t1e-3\n4\tname\t0.1',
  '   12 word\n    9 key\n    3 café\n    1 name',
  '1. word\n2. key\n3. café\n4. name',
  'word,count\nword,4\nkey,3\ncafé,2\nname,1',
  'rank;type;word\n1;noun;word\n2;noun;key\n3;noun;café\n4;verb;name',
  'word: a unit of speech\nkey: it opens a lock\ncafé: a small restaurant\nname: what one is called',
  'word\ta unit of speech, or text\nkey\tit opens a lock\ncafé\ta small restaurant\nname\twhat one is called',
  '4\nword/SM\nkey/S\ncafé\nname/DG',
  '["word", "key", "café", "name"]',
  "['word', 'key', 'café', 'name']",
  '{"word": 1, "key": 1, "café": 1, "name": 1}',
  '{"words": ["word", "key", "café", "name"]}',
])('%j', (text) => expect(readWordList(text).words).toEqual(['word', 'key', 'café', 'name']));

test('phrases stay whole, and what cannot be a word is counted', () =>
  expect(readWordList(`a\nice cream\nR2D2\no'clock\n42\n${'z'.repeat(65)}\nzoo\nApollo 11`)).toEqual({
    words: ['a', 'ice cream', "o'clock", 'zoo'],
    skipped: 4,
  }));

test('a column of tags is not taken for words', () => {
  const words = manyWords(60);
  expect(
    readWordList(words.map((word, index) => `${word},${index % 2 ? 'noun' : 'verb'}`).join('\n')).words,
  ).toEqual(words);
});

test('a JSON map that has the word "words" in it is read whole', () =>
  expect(
    readWordList('{"list": "items in order", "words": "more than one word", "zoo": "a park"}').words,
  ).toEqual(['list', 'words', 'zoo']));

test('too many words are refused by name', () =>
  expect(() => readWordList('a\n'.repeat(3_000_001))).toThrow('limit of 3,000,000 words'));
