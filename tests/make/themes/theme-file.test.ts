import { expect, test } from 'vitest';
import { parseThemeFile, createThemeLoader } from '../../../src/make/themes/theme-file.ts';

const FILE = `# A comment
category: Food
picture: pie
title: At the Café's Door
clue: Something's
  brewing: come in
key: coffee break
when: 12-20 to 01-02
words: latte, iced tea,
  scone, éclair

title: Pie
clue: Easy as this
key: pastry
when: 03-14
words: apple
picture: red-apple
season: 09-01 to 11-30
`;

test('a file gives its category and themes', () =>
  expect(parseThemeFile(FILE)).toMatchObject({
    category: 'Food',
    picture: 'pie',
    themes: [
      {
        id: 'at-the-cafes-door',
        category: 'Food',
        clue: "Something's brewing: come in",
        key: 'coffee break',
        words: ['latte', 'iced tea', 'scone', 'éclair'],
        when: ['12-20', '01-02'],
      },
      { id: 'pie', picture: 'red-apple', when: ['03-14', '03-14'], season: ['09-01', '11-30'] },
    ],
  }));

test('it reads the same as Windows saves it', () =>
  expect(parseThemeFile(`\uFEFF${FILE.replaceAll('\n', ' \r\n').replace('key: ', 'Key:\t')}`)).toEqual(
    parseThemeFile(FILE),
  ));

test.each([
  ['category: Food\n', '', /^Line 2: .*begins with "category:"/],
  ['title: Pie', 'category: Pie', /^Line 12: .*one category/],
  ['title: Pie\n', '', /^Line 12: "clue" is given twice/],
  ['key: pastry\n', '', /^Line 12: "Pie" has no "key:"/],
  ['key: pastry', 'key:', /^Line 14: "key" is empty/],
  ['  scone', 'scone', /^Line 10: .*indented/],
  ['scone', 'sc0ne', /^Line 10: "sc0ne" is not a word/],
  ['03-14', '14-03', /^Line 15: .*not "14-03"/],
  ['11-30', 'autumn', /^Line 18: "season" should be/],
  ['01-02', '02-30', /^Line 8: /],
])('with %j as %j, it names the line', (from, to, message) =>
  expect(() => parseThemeFile(FILE.replace(from, to))).toThrow(message),
);

test('the loader loads only the category that it needs, once, and tries again after a failure', async () => {
  const index = ['drink', 'food'].map((id) => ({
    id,
    name: id,
    picture: 'pie',
    themes: [{ id: id === 'food' ? 'pie' : 'tea', title: '', picture: 'pie' }],
  }));
  const replies = ['<!doctype html>', JSON.stringify(index), '<!doctype html>', FILE];
  const asked: string[] = [];
  const loader = createThemeLoader(async (path) => replies[asked.push(path) - 1]);
  await expect(loader.find('pie')).rejects.toThrow('themes/index.json is missing or damaged');
  await expect(loader.find('pie')).rejects.toThrow(/^themes\/food.txt: Line 1/);
  expect(await loader.find('pie')).toMatchObject({ key: 'pastry' });
  expect(await loader.themesIn('food')).toHaveLength(2);
  expect(await loader.find('cake')).toBeUndefined();
  expect(asked).toEqual(['themes/index.json', 'themes/index.json', 'themes/food.txt', 'themes/food.txt']);
});
