import { writeFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { expect, gameOn, linkTo, test } from './game.ts';
import { CAT, CROOKED, DICE, sample, STRAIGHT } from './puzzles.ts';

test('a board is changed, saved, opened again and solved', async ({ game, page }) => {
  await game.start(DICE);
  await game.change();
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('2');
  await page.keyboard.press('Enter');
  await game.click([0]);
  await page.keyboard.type('frog');
  await game.paste('N E W T');
  await game.field('Title').fill('Pond');
  await game.field('Words to find').fill('frog\nnewt\ntoad');
  await expect(page.getByRole('region', { name: 'Puzzle' })).toContainText(/toad\W+is not in the grid/i);
  const file = await game.download(() => game.command('Save'));

  await game.open(CROOKED.text);
  await expect(game.title).toHaveText('Farm');
  await game.open(file);
  await expect(game.title).toHaveText('Pond');
  await expect(game.cells).toHaveText([...'FROGNEWT']);
  await game.press('Solve');
  await expect(game.word('newt')).toHaveAccessibleName('newt, missed');
  await expect(game.word('toad')).toHaveAccessibleName(/not in the grid/);
});

test('replacing unsaved edits asks first, and each answer does as it says', async ({ game, page }) => {
  const editAndOpen = async (title: string) => {
    await game.change();
    await game.field('Title').fill(title);
    await game.open(STRAIGHT.text);
  };
  const answer = (name: string) => game.button(name, page.getByRole('dialog', { name: /^Save/ })).click();
  await game.start(CROOKED);

  await editAndOpen('First');
  await answer('Cancel');
  await page.goBack();
  await expect(game.title).toHaveText('First');

  await editAndOpen('Second');
  expect(await game.download(() => answer('Save'))).toContain('title: Second');
  await expect(game.title).toHaveText('Crossing');

  await editAndOpen('Third');
  await answer("Don't save");
  await expect(game.title).toHaveText('Crossing');
});

test('a bad file names its line, and leaves the game as it was', async ({ game, page }) => {
  await game.start(CROOKED);
  await game.click([...CAT, 4]);
  await game.open(STRAIGHT.text.replace('paths: straight', 'paths: wiggly'), 'bad.txt');
  await expect(game.alert).toContainText(/bad\.txt.*line 3.*wiggly/i);
  await page.goto('./#/play');
  await expect(game.found).toHaveText(['cat']);
  await expect(game.selected).toHaveText(['D']);
});

test('a pasted puzzle shows how it was read, and takes corrections that outlast a reload', async ({
  game,
  page,
}) => {
  await game.start();
  await game.paste('Barnyard\n\nC A T\nO D S\nW G E\n\ncat, cow, dog\nhorse');
  await expect(page.getByRole('main')).toContainText('4 words to find');
  await expect(page.getByRole('main')).toContainText('Not in the grid in a straight line: dog, horse');
  await page.getByText('How each line was read').click();
  await game.select('Line 8', 'Left out');
  await game.choose('Crooked');
  await page.reload();
  await game.press('Play this puzzle');
  await expect(game.title).toHaveText('Barnyard');
  await game.click([4, 3, 7]);
  await expect(page.getByRole('main')).toContainText('1 of 3');
});

test('a file dropped on the page opens', async ({ game, page }, testInfo) => {
  const file = testInfo.outputPath('dropped.txt');
  await writeFile(file, 'OWL\nXYZ\n\nWords: owl\n');
  await game.start();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, data, ...(await game.centre(0)) });
  await expect(game.title).toHaveText('dropped');
  await expect(game.cells).toHaveText([...'OWLXYZ']);
});

test('a word list of one’s own is the dictionary, after a reload too', async ({ game, page }) => {
  await game.start(DICE);
  await game.command('Settings');
  await game.dialog.getByText('Advanced').click();
  await game.upload('Load a word list', 'words.txt', 'tac\nwoc\nzebra\n');
  await expect(game.dialog).toContainText('Read 3 words');
  await game.closeDialog();
  await page.reload();
  await expect(page.getByRole('main')).toContainText('0 of 2 words');
  await game.enter('tac');
  await game.enter('cat');
  await expect(game.status).toContainText('CAT is not in the dictionary');
  await expect(game.found).toHaveText(['tac']);
});

test.describe('a shared link', () => {
  test('carries every tile to another browser', async ({ game, page, browser }) => {
    const tiles = sample('Señor', ['paths: crooked', 'revisit: yes'], ['Qu Th', 'Ñ #'], ['quth = A clue']);
    await game.start();
    await game.open(tiles.text);
    await expect(game.title).toHaveText(tiles.title);
    const sent = await game.download(() => game.command('Save'));
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await game.command('Share');
    await expect(game.dialog).toContainText('only on this computer');
    await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
    await game.press('Copy link');
    await expect(game.button('Copied')).toBeVisible();

    const friend = gameOn(await browser.newPage());
    await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(friend.cells).toHaveText(['Qu', 'Th', 'Ñ', '']);
    expect(await friend.download(() => friend.command('Save'))).toBe(sent);
    await friend.page.close();
  });

  test('says when it has been cut', async ({ game, page }) => {
    await game.start(CROOKED);
    await page.goto((await linkTo(STRAIGHT)).slice(0, -20));
    await expect(game.alert).toContainText('cut short');
    await expect(game.title).toHaveText('Farm');
  });

  test('never destroys the game in hand', async ({ game, page }) => {
    await game.start();
    await game.press('New game');
    await game.press('Roll');
    await expect(game.title).toHaveText(/^Modern 4×4/);
    const letters = await game.cells.allTextContents();
    await game.start(CROOKED);
    await game.click(CAT);
    await page.goto('about:blank');
    await game.start(STRAIGHT);

    await page.goto('./#/puzzles/yours');
    await game.press(/^Farm .*1 of 3 found/);
    await expect(game.found).toHaveText(['cat']);
    await page.goto('./#/puzzles/yours');
    await game.press(/^Modern 4×4/);
    await expect(game.cells).toHaveText(letters);
  });
});

test('markup in a title, description or clue shows as text everywhere', async ({ game, page }) => {
  const [title, description, clue] = ['title', 'about', 'clue'].map((name) => `<kbd>${name}</kbd>&amp;`);
  const { text } = sample(title, [`description: ${description}`], ['C A T'], [`cat = ${clue}`]);
  const expectText = async (place: Locator, ...texts: string[]) => {
    for (const each of texts) await expect(place).toContainText(each);
    await expect(page.locator('kbd', { hasText: /title|about|clue/ })).toHaveCount(0);
  };
  await game.start();
  await game.paste(text);
  await expectText(page.getByRole('heading', { level: 2 }), title);
  await game.press('Play this puzzle');
  await expectText(page.getByRole('main'), title, description, clue);
  await expect(page).toHaveTitle(`${title} · Wordtrail`);
  await page.goto('./#/puzzles/yours');
  await expectText(page.getByRole('main'), title);
  await page.goBack();
  await game.command('Print');
  await expectText(page.getByRole('img', { name: 'Print preview' }), title, description, clue);
  await game.closeDialog();
  await game.change();
  await game.click([0]);
  await page.keyboard.type('b');
  await game.open(CROOKED.text);
  await expectText(page.getByRole('dialog', { name: /^Save/ }), title);
});
