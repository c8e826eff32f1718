import type { Page } from '@playwright/test';
import { test as base, expect, type Game } from './game.ts';
import { startHost, type Habits, type Host } from './offline-host.ts';

export const test = base.extend<{ habits: Habits; host: Host }>({
  serviceWorkers: 'allow',
  habits: [{}, { option: true }],
  host: async ({ habits }, provide) => {
    const host = await startHost(habits);
    await provide(host);
    host.stop();
  },
});

/** Resolves once the game is stored for use offline. */
export const isStored = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 45_000 })
    .toBe('activated');

export async function firstVisit({ page }: Game, host: Host) {
  await page.goto(host.url);
  await isStored(page);
}

/** Opens the bundled board PERS / LATG / SINE / TERS, and finds PLAIN. */
export async function playRichest(game: Game) {
  await game.goTo('Puzzles');
  await game.press('Riddles');
  await game.press(/^The Richest Board/);
  await expect(game.title).toHaveText('The Richest Board');
  await game.enter('plain');
  await expect(game.status).toContainText('PLAIN: 2 points');
}

export async function rollFrench(game: Game) {
  await game.press('New game');
  await game.dialog.getByText('Advanced').click();
  await game.select('Language', 'French');
  await game.press('Roll');
  await expect(game.dialog).toBeHidden();
  await game.solved();
}

const DIALOG_TEXTS = {
  Print: /badger/i,
  Share: /Copy link/,
  Settings: /family filter/i,
};

/** Uses the parts of the game that load on demand and are stored at the first visit. */
export async function useEveryPart(game: Game) {
  await game.goTo('Make');
  await game.field('Your words').fill('otter\nbadger\nheron');
  await expect(game.page.getByRole('main')).toContainText('3 words placed');
  await game.press('Play it');
  await expect(game.word('badger')).toBeVisible();

  for (const [name, text] of Object.entries(DIALOG_TEXTS)) {
    await game.command(name);
    await expect(game.dialog).toContainText(text);
    await game.closeDialog();
  }

  const emptyCells = game.page.getByRole('gridcell', { name: /^Empty/ });
  await game.change();
  await game.press('Erase');
  await expect(emptyCells).toHaveCount(1);
  await game.press('Fill empty cells');
  await expect(emptyCells).toHaveCount(0);
  await game.choose('Play');
  await expect(game.alert).toHaveCount(0);
}
