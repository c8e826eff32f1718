import { expect, test } from 'vitest';
import { ask, wordtrail } from './helpers.ts';

const make = (list, ...flags) => wordtrail(['make', '-', '--seed', 'a', '--size', '8x8', ...flags], list);
const targetsOf = async (list, ...flags) => JSON.parse((await make(list, '--json', ...flags)).stdout).targets;

test('Swedish får and far are two words, and with no language the teacher is told what became of them', async () => {
  expect(await targetsOf('får\nfar\nhäst', '--language', 'sv')).toEqual(['FÅR', 'FAR', 'HÄST']);
  expect((await make('får\nfar\nhäst', '--language', 'sv')).stderr).toBe('');
  const { stderr } = await make('får\nfar\nhäst');
  for (const part of ['Left out "far"', 'Å as A ("får")', 'looks Swedish', 'not checked'])
    expect(stderr).toContain(part);
});

test.each([
  ['tr', 'ışık\niğne\nçocuk'],
  ['de', 'Käse\nStraße\nÖl'],
  ['pl', 'żółw\ngęś\nłoś'],
  ['en', 'שלום\nג׳ירפה\nמים'],
  ['en', 'किताब\nक्षमा\nविद्यालय'],
  ['en', 'น้ำ\nแมว\nโรงเรียน'],
])('a puzzle made in %s of %j reads back whole from its file and its JSON', async (language, list) => {
  const made = await ask(['make', '-', '--seed', 'a', '--language', language], list);
  const file = await wordtrail(['make', '-', '--seed', 'a', '--language', language], list);
  expect(made.words).toHaveLength(3);
  expect(await ask(['solve', '-'], file.stdout)).toEqual(made);
  expect(await ask(['solve', '-'], JSON.stringify(made))).toEqual(made);
});

test.each([
  ['K A E S E\nX B Y C Z\n\nKäse', 'KAESE'],
  ['K Ä S E X\nX B Y C Z\n\nKäse', 'KÄSE'],
  ['K A S E X\nX B Y C Z\n\nKäse', 'KASE'],
  ['ש ל ו מ\nא ב ג ד\n\nשלום', 'שלומ'],
])('%j is solved with no language named', async (text, word) => {
  expect(await ask(['solve', '-'], text)).toMatchObject({ words: [{ word }], missing: [] });
});

test.each([
  ['١. كتاب\n٢. قلم\n٣. باب', ['كتاب', 'قلم', 'باب']],
  ['كتاب، قلم، باب', ['كتاب', 'قلم', 'باب']],
  ['りんご、みかん・ぶどう', ['りんご', 'みかん', 'ぶどう']],
])('the list %j is parted at its own marks', async (list, words) => {
  expect(await targetsOf(list)).toEqual(words);
});

test('a Cyrillic list is checked as Russian, and one in another script is said to be unchecked', async () => {
  const list = 'ухо\nмайка\nхудой';
  const rowsOf = async (...flags) =>
    (await ask(['make', '-', '--seed', 'a', '--size', '30x30', ...flags], list)).rows;
  expect(await rowsOf()).toEqual(await rowsOf('--language', 'ru'));
  expect(await rowsOf()).not.toEqual(await rowsOf('--language', 'en'));
  expect((await make(list)).stderr).not.toContain('not checked');
  expect((await make('γάτα\nσκύλος')).stderr).toContain('not checked');
});
