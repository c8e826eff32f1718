import { expect, test } from 'vitest';
import { ask, wordtrail } from './helpers.ts';

const readBack = (answer, ...flags) => ask(['solve', '-', ...flags], JSON.stringify(answer));

test.each([
  '--dice classic',
  '--dice big',
  '--dice super',
  '--language es',
  '--dice super --language fr',
  '--names',
  '--min 5 --max 6',
  '--min 0 --max 9007199254740991',
  '--paths straight --dice big',
  '--revisit',
  '--revisit --min 30',
])('roll %s reads back as it was', async (flags) => {
  const rolled = await ask(['roll', '--seed', 'a', ...flags.split(' ')]);
  expect(await readBack(rolled)).toEqual(rolled);
});

test.each(['--paths straight', '--paths crooked', '--language es', '--size 4x4'])(
  'make %s reads back as it was',
  async (flags) => {
    const made = await ask(['make', '-', '--seed', 'a', ...flags.split(' ')], 'niño\nox\nsea lion\ncafé');
    expect(await readBack(made)).toEqual(made);
  },
);

test('a rule that no path shows is kept', async () => {
  const solved = await ask(['solve', '-', '--paths', 'crooked', '--revisit'], 'C A T\nX Y Z\n\ncat');
  expect((await readBack(solved)).rules).toMatchObject({ paths: 'crooked', revisit: true });
});

test('a flag overrides what the JSON states', async () => {
  const rolled = await ask(['roll', '--dice', 'big', '--seed', 'a', '--language', 'es']);
  expect(await readBack(rolled, '--min', '6', '--language', 'en')).toMatchObject({
    rules: { min: 6 },
    scoring: 'big',
    language: 'en',
  });
});

test("the first release's JSON shows its rules by its paths", async () => {
  const { rows, targets, words } = await ask(['solve', '-', '--paths', 'crooked'], 'C A\nX T\n\ncat');
  expect(await readBack({ rows, targets, words })).toMatchObject({ words, rules: { paths: 'crooked' } });
});

test("another program's rules and language are not ours", async () => {
  const foreign = { grid: ['CAT', 'XYZ'], words: ['cat'], language: 'English', rules: { diagonal: true } };
  expect(await readBack(foreign)).toMatchObject({ missing: [], language: 'en' });
});

test.each([
  [{ language: 'xx' }, '"language" should be en or'],
  [{ scoring: 7 }, '"scoring" should be standard or'],
  [{ rules: { paths: 'crooked', min: -1 } }, '"min" should be a whole number'],
])('a damaged setting is named: %j', async (change, message) => {
  const text = JSON.stringify({ ...(await ask(['roll'])), ...change });
  expect(await wordtrail(['solve', '-'], text)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
