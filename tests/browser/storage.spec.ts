import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, gameOn, test, type Game } from './game.ts';
import { CAT, COW, CROOKED, DICE, DOG, sample, STRAIGHT } from './puzzles.ts';

async function secondTab({ page }: Game): Promise<Game> {
  const other = gameOn(await page.context().newPage());
  await other.page.goto('./');
  return other;
}

/** A page of the site on which the game is not running. */
async function leaveGame(page: Page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('./blank');
}

/** Stores a row in the database, if one is given, and resolves to all of its rows. */
const rowsIn = (page: Page, row?: object) =>
  page.evaluate(async (given) => {
    const opening = indexedDB.open('wordtrail-shelf');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('records', 'readwrite');
    if (given) transaction.objectStore('records').put(given);
    const reading = transaction.objectStore('records').getAll();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
    return reading.result;
  }, row);

/** Changes some fields of the stored record of the game with this title. */
async function rewriteRecord(page: Page, title: string, fields: object) {
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('pending');
  await leaveGame(page);
  // Leaving notes the time played, and that note would mend the record.
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.includes('pending') && localStorage.removeItem(key)),
  );
  const row = {
    ...(await rowsIn(page)).find((each) => JSON.stringify(each).includes(`title: ${title}`)),
    ...fields,
  };
  await rowsIn(page, row);
  await page.goto('./');
  return row;
}

async function goToYours(game: Game) {
  await game.goTo('Puzzles');
  await game.press('Yours');
}

/** Reloads, and says whether the browser asked first. */
async function warnsOnLeaving(page: Page): Promise<boolean> {
  let warned = false;
  page.once('dialog', (dialog) => {
    warned = dialog.type() === 'beforeunload';
    void dialog.accept();
  });
  await page.reload();
  return warned;
}

test('a reload returns, with no warning, to the same words, edits and settings', async ({ game, page }) => {
  await game.start(CROOKED);
  await game.click(CAT);
  await game.command('Settings');
  await game.choose('Dark');
  await game.closeDialog();
  await game.change();
  await game.field('Title').fill('My farm');

  expect(await warnsOnLeaving(page)).toBe(false);
  await expect(game.title).toHaveText('My farm');
  await game.choose('Play');
  await expect(game.found).toHaveText(['cat']);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a word found just before the tab is killed is there afterwards', async ({ game, page, context }) => {
  await game.start(CROOKED);
  await game.solved();
  // Another tab keeps the database busy, so that the word cannot reach it before the kill.
  const other = await context.newPage();
  await leaveGame(other);
  await other.evaluate(async () => {
    const opening = indexedDB.open('wordtrail-shelf');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const keepBusy = () => location.hash === '' && (store.count().onsuccess = keepBusy);
    keepBusy();
  });
  await game.click(CAT);
  await expect(game.found).toHaveText(['cat']);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  await other.evaluate(() => (location.hash = 'done'));
  expect(JSON.stringify(await rowsIn(other))).not.toContain('"CAT"');
  await other.goto('./');
  await expect(gameOn(other).found).toHaveText(['cat']);
});

test('two tabs keep each other’s words', async ({ game }) => {
  await game.start(CROOKED);
  const other = await secondTab(game);
  await Promise.all([game.click(CAT), other.click(DOG)]);
  for (const tab of [game, other]) await expect(tab.found).toHaveText(['cat', 'dog']);
  await other.page.close();
  await game.page.reload();
  await expect(game.found).toHaveText(['cat', 'dog']);
});

test('two tabs keep each other’s edits', async ({ game }) => {
  await game.start();
  await game.open(CROOKED.text);
  await expect(game.title).toHaveText('Farm');
  const other = await secondTab(game);
  await game.change();
  await game.field('Title').fill('Our farm');
  await expect(other.title).toHaveText('Our farm');
  await other.click(COW);
  await other.change();
  for (const { page: tab } of [game, other]) await tab.getByText('More options').click();
  await other.field('Description').fill('From the other tab');
  await expect(game.field('Description')).toHaveValue('From the other tab');

  await game.page.reload();
  await expect(game.title).toHaveText('Our farm');
  await game.choose('Play');
  await expect(game.found).toHaveText(['cow']);
});

test('with storage denied, play goes on, and leaving warns', async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  await game.start(CROOKED);
  await game.click(CAT);
  await expect(game.found).toHaveText(['cat']);
  await expect(game.alert).toContainText('will not be kept');
  expect(await warnsOnLeaving(page)).toBe(true);
});

test('with a database that never answers, play goes on, and a reload keeps its words', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  });
  await game.start(CROOKED);
  await game.click(CAT);
  await expect(game.alert).toContainText('not answering');
  expect(await warnsOnLeaving(page)).toBe(true);
  await expect(game.found).toHaveText(['cat']);
});

test('a word that waits for the dictionary survives a reload', async ({ game, page, context }) => {
  await context.route('**/words/en/words.*', () => {});
  await game.start(DICE);
  await game.enter('cat');
  await expect(game.status).toContainText('when the dictionary arrives');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  expect(await warnsOnLeaving(page)).toBe(false);
  await expect(game.found).toHaveText(['cat']);
});

test('with storage full, play goes on, the warning returns, and all is kept once there is room', async ({
  game,
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  const origin = new URL(baseURL!).origin;
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await game.start(CROOKED);
  await game.click(CAT);
  await expect(game.alert).toContainText('storage is full');
  await game.press('OK');
  await game.command('Settings');
  await game.choose('Dark');
  await expect(game.dialog.getByRole('alert')).toContainText('storage is full');
  await game.closeDialog();

  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await game.click(DOG);
  await expect(game.alert).toBeHidden();
  expect(JSON.stringify(await rowsIn(page))).toMatch(/"CAT".*"DOG".*"dark"/);
});

test('a damaged record is set aside to be downloaded, and the rest open', async ({ game, page }) => {
  await game.start(CROOKED);
  await game.click(CAT);
  await game.start(STRAIGHT);
  const row = await rewriteRecord(page, 'Crossing', { value: 'Crossed out' });
  await expect(game.alert).toContainText('damaged');
  await goToYours(game);
  expect(JSON.parse(await game.download(() => game.press('Download')))).toEqual(row);
  await game.press(/^Farm .*1 of 3/);
  await expect(game.found).toHaveText(['cat']);
});

test('a record from a newer version is refused, and never overwritten', async ({ game, page }) => {
  await game.start(CROOKED);
  const row = await rewriteRecord(page, 'Farm', { version: 999 });
  await game.start(CROOKED);
  await game.click(CAT);
  await expect(game.alert).toContainText('newer version');
  expect(await rowsIn(page)).toEqual([row]);
});

test('the games and the word list of version 1 open whole', async ({ game, page }) => {
  // Frozen: a list saved on Windows, as the first release stored it.
  const fixture = JSON.parse(readFileSync('tests/fixtures/word-list-v1.json', 'utf8'));
  const stored: Record<string, string> = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
  await leaveGame(page);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.evaluate(async ({ bytesInHex, ...list }) => {
    const bytes = Uint8Array.from(bytesInHex.match(/../g), (byte: string) => parseInt(byte, 16)).buffer;
    const opening = indexedDB.open('wordtrail');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('files', 'readwrite');
    writing.objectStore('files').put({ ...list, bytes }, 'word-list');
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, fixture);
  await page.goto('./#/puzzles/yours');
  await expect(game.button(/^Odd tiles .*1 of 3/)).toBeVisible();
  await game.start(sample('Accents', ['paths: crooked'], ['C A F E', 'N T O D', 'A I V E']));
  await game.press('Solve');
  for (const word of ['café', 'naïve', 'cat', 'tod']) await expect(game.word(word)).toBeVisible();
});

test('everything is exported as one file, and imported in another browser', async ({ game, browser }) => {
  await game.start(STRAIGHT);
  await game.start(CROOKED);
  await game.click(CAT);
  await goToYours(game);
  const backup = await game.download(() => game.press('Export all'));

  const other = gameOn(await browser.newPage());
  await other.start();
  await goToYours(other);
  await other.upload('Import', 'backup.json', backup);
  await expect(other.page.getByRole('region', { name: 'What was imported' })).toContainText('Added 2 games');
  await expect(other.button(/^Crossing/)).toBeVisible();
  await other.press(/^Farm .*1 of 3/);
  await expect(other.found).toHaveText(['cat']);
  await other.page.close();
});
