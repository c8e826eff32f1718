import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, gameOn, test, type Game } from './game.ts';
import { CAT, COW, CROOKED, DICE, DOG, sample, STRAIGHT } from './puzzles.ts';

async function secondTab({ page }: Game): Promise<Game> {
  const other = gameOn(await page.context().newPage());
  await other.page.goto('./');
  return other;
}

/** Rewrites the stored record of the game with this title while the game is not running. */
async function rewriteRecord(page: Page, title: string, rewrite: (record: string) => string) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('./blank');
  const records = await page.evaluate(() => Object.entries<string>(localStorage));
  const [key, record] = records.find(([, text]) => text.includes(`title: ${title}`))!;
  const text = rewrite(record);
  await page.evaluate((entry) => localStorage.setItem(entry.key, entry.text), { key, text });
  return { key, text };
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
  await expect(game.found).toHaveText(['cat']);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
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
  await other.field('Description').fill('From the other tab');
  await expect(game.field('Description')).toHaveValue('From the other tab');

  await game.page.reload();
  await expect(game.title).toHaveText('Our farm');
  await expect(game.found).toHaveText(['cow']);
});

test('an idle tab follows fast edits, and writes nothing itself', async ({ game, page }) => {
  await game.start();
  await game.open(CROOKED.text);
  await expect(game.title).toHaveText('Farm');
  const idle = await secondTab(game);
  await expect(idle.progress).toContainText('0 of 3');
  await game.change();
  // A write from the idle tab is stale by some keystrokes, but only sometimes does visible harm.
  const rivalWrites = await page.evaluateHandle(() => {
    const keys: unknown[] = [];
    addEventListener('storage', ({ key }) => keys.push(key));
    return keys;
  });
  await game.field('Words to find').clear();
  const list = 'cat cow dog god cod cats dogs sad tad doc cad ads'.replaceAll(' ', '\n');
  await page.keyboard.type(list);
  await expect(idle.progress).toContainText('0 of 12');
  await expect(game.field('Words to find')).toHaveValue(list);
  expect(await rivalWrites.jsonValue()).toEqual([]);
  await expect(game.alert).toBeHidden();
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

test('a word that waits for the dictionary survives a reload', async ({ game, page, context }) => {
  await context.route('**/words/en/words.*', () => {});
  await game.start(DICE);
  await game.enter('cat');
  await expect(game.status).toContainText('when the dictionary arrives');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  expect(await warnsOnLeaving(page)).toBe(false);
  await expect(game.found).toHaveText(['cat']);
});

test('with storage full, play goes on, and is kept once there is room', async ({ game, page }) => {
  await game.start(CROOKED);
  await expect(game.progress).toContainText('0 of 3');
  await page.evaluate(() => {
    let ballast = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', ballast + 'x'.repeat(size));
        ballast += 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await game.click(CAT);
  await expect(game.alert).toContainText('storage is full');

  await page.evaluate(() => localStorage.removeItem('ballast'));
  await game.click(DOG);
  await expect(game.alert).toBeHidden();
  await page.reload();
  await expect(game.found).toHaveText(['cat', 'dog']);
});

test('a damaged record is set aside to be downloaded, and the rest open', async ({ game, page }) => {
  await game.start(CROOKED);
  await game.click(CAT);
  await game.start(STRAIGHT);
  const { text } = await rewriteRecord(page, 'Crossing', (record) => record.slice(0, -30));
  await game.start();
  await expect(game.alert).toContainText('damaged');
  await game.command('Puzzles');
  expect(await game.download(() => game.press('Download'))).toBe(text);
  await game.press(/^Farm .*1 of 3/);
  await expect(game.found).toHaveText(['cat']);
});

test('a record from a newer version is refused, and never overwritten', async ({ game, page }) => {
  await game.start(CROOKED);
  const { key, text } = await rewriteRecord(page, 'Farm', (record) =>
    JSON.stringify({ ...JSON.parse(record), version: 999 }),
  );
  await game.start();
  await expect(game.alert).toContainText('newer version');
  await game.start(CROOKED);
  await game.click(CAT);
  await expect(game.alert).toContainText('not being kept');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(text);
});

test('an own word list of version 1 opens whole', async ({ game, page }) => {
  // Frozen: a list saved on Windows, as the first release stored it.
  const fixture = JSON.parse(readFileSync('tests/fixtures/word-list-v1.json', 'utf8'));
  await game.start(CROOKED);
  await page.evaluate(async ({ bytesInHex, ...list }) => {
    const bytes = Uint8Array.from(bytesInHex.match(/../g), (byte: string) => parseInt(byte, 16)).buffer;
    const opening = indexedDB.open('wordtrail');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('files', 'readwrite');
    writing.objectStore('files').put({ ...list, bytes }, 'word-list');
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, fixture);
  await page.reload();
  await game.start(sample('Accents', ['paths: crooked'], ['C A F E', 'N T O D', 'A I V E']));
  await game.press('Solve');
  for (const word of ['café', 'naïve', 'cat', 'tod']) await expect(game.word(word)).toBeVisible();
});

test('everything is exported as one file, and imported in another browser', async ({ game, browser }) => {
  await game.start(STRAIGHT);
  await game.start(CROOKED);
  await game.click(CAT);
  await game.command('Puzzles');
  const backup = await game.download(() => game.press('Export all'));

  const other = gameOn(await browser.newPage());
  await other.start();
  await other.command('Puzzles');
  await other.upload('Import', 'backup.json', backup);
  await expect(other.dialog).toContainText('Added 2 puzzles');
  await expect(other.button(/^Crossing/)).toBeVisible();
  await other.press(/^Farm .*1 of 3/);
  await expect(other.found).toHaveText(['cat']);
  await other.page.close();
});
