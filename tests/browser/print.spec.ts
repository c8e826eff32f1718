import { execFileSync } from 'node:child_process';
import { expect, test, type Game } from './game.ts';
import { DICE, FORTY_WORDS, LARGE, wordSearch } from './puzzles.ts';

const CONTROLS = /Submit|Undo|New game|Large print|save as PDF/;

/** Prints, and reads the PDF back with Poppler's tools. */
async function print(game: Game) {
  if (await game.dialog.isVisible()) await expect(game.button('Print or save as PDF')).toBeEnabled();
  const path = test.info().outputPath('printed.pdf');
  await game.page.pdf({ path, preferCSSPageSize: true });
  const text = execFileSync('pdftotext', ['-layout', path, '-'], { encoding: 'utf8' });
  expect(text).not.toMatch(CONTROLS);
  return {
    pages: text.split('\f').slice(0, -1),
    info: execFileSync('pdfinfo', [path], { encoding: 'utf8' }),
  };
}

/** The lines of a page that are a row of so many capitals, perhaps numbered. */
const gridOn = (page: string, width: number): string[] =>
  page
    .split('\n')
    .flatMap((line) => new RegExp(`^\\d*([A-Z]{${width}})$`).exec(line.replace(/\s/g, ''))?.[1] ?? []);

const missingFrom = (text: string, words: string[]) =>
  words.filter((word) => !text.toLowerCase().includes(word));

async function makeFromList(game: Game, words: string[], side: number) {
  await game.start();
  await game.command('Make');
  await expect(game.field('Your words')).toBeFocused();
  await game.paste(words.join('\n'));
  await game.field('Title').fill('Nature walk');
  await game.choose('Choose');
  for (const name of ['Rows', 'Columns']) await game.page.getByRole('spinbutton', { name }).fill(`${side}`);
  await game.page.keyboard.press('Enter');
  await expect(game.dialog.getByRole('status')).toHaveText(`${words.length} words placed in ${side}×${side}`);
  await game.press('Print it');
}

for (const paper of ['A4', 'Letter']) {
  test(`a pasted list of 40 words fits one ${paper} page, and its key another`, async ({ game }) => {
    await makeFromList(game, FORTY_WORDS, 18);
    await game.choose(paper);
    const { pages, info } = await print(game);
    expect(info).toMatch(new RegExp(`Page size:.*\\(${paper}\\)`, 'i'));
    expect(pages).toEqual([
      expect.stringMatching(/Nature walk.*Name/s),
      expect.stringContaining('Answer key'),
    ]);
    for (const page of pages) expect(missingFrom(page, FORTY_WORDS)).toEqual([]);
    await game.closeDialog();
    const letters = (await game.cells.allTextContents()).join('');
    for (const page of pages) expect(gridOn(page, 18).join('')).toBe(letters);
  });

  test(`a 50×50 puzzle with 300 words flows on over ${paper} pages, with nothing cut`, async ({ game }) => {
    const letter = (index: number) => 'bcdfghlmnprst'[index % 13];
    const wordsByRow = Array.from({ length: 50 }, (_, row) =>
      Array.from({ length: 6 }, (_, i) => `${letter(i)}a${letter(row)}o${letter(Math.floor(row / 13))}ium`),
    );
    await game.start(wordSearch('Giant', 50, wordsByRow));
    await game.command('Print');
    await game.choose(paper);
    await game.choose('Worksheet');
    const { pages } = await print(game);
    expect(pages.length).toBeGreaterThan(1);
    expect(gridOn(pages[0], 50)).toHaveLength(50);
    const listed = pages.join('').match(/\b\w{5}ium\b/gi);
    expect(listed?.map((word) => word.toLowerCase()).sort()).toEqual(wordsByRow.flat().sort());
  });
}

test('a class set is different numbered grids, and then the key to each', async ({ game, page }) => {
  await makeFromList(game, FORTY_WORDS.slice(0, 12), 12);
  await page.getByRole('spinbutton', { name: 'Class set' }).fill('3');
  await expect(game.dialog).toContainText('3 numbered grids ready');
  const { pages } = await print(game);
  const tags = ['No. 1', 'No. 2', 'No. 3', 'Answer key, No. 1', 'Answer key, No. 2', 'Answer key, No. 3'];
  expect(pages).toEqual(tags.map((tag) => expect.stringContaining(tag)));
  const grids = pages.map((each) => gridOn(each, 12).join(''));
  expect(new Set(grids).size).toBe(3);
  expect(grids.slice(3)).toEqual(grids.slice(0, 3));
});

test('a dictionary board prints with its words', async ({ game }) => {
  await game.start(DICE);
  await game.command('Print');
  await game.choose('Both');
  const [worksheet, ...key] = (await print(game)).pages;
  expect(worksheet).toContain('Find as many words');
  expect(missingFrom(key.join(''), ['cow', 'cats', 'quit'])).toEqual([]);
});

test('the browser’s own Print gives the puzzle, and none of the controls', async ({ game }) => {
  await game.start(LARGE);
  await expect(game.progress).toContainText('0 of 18');
  const { pages } = await print(game);
  expect(pages).toHaveLength(1);
  expect(missingFrom(pages[0], FORTY_WORDS.slice(0, 18))).toEqual([]);
});
