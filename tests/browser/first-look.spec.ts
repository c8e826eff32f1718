import { expect, test } from './game.ts';

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 360, height: 800 },
]) {
  test(`at ${viewport.width} px, the letters shown before the script arrives are the game's, in their places`, async ({
    page,
    game,
  }) => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.setViewportSize(viewport);
    await page.route(/assets\/index-.*\.js/, (route) => held.then(() => route.continue()));
    await page.goto('./', { waitUntil: 'commit' });
    const early = page.locator('.first-look .cell');
    await expect(early.first()).toBeVisible();
    const letters = await early.allTextContents();
    const place = await page.locator('.board').boundingBox();
    release();
    await expect(game.cells).toHaveText(letters);
    expect(await page.locator('.board').boundingBox()).toEqual(place);
  });
}

test('a return visit shows no frame of a board before the script arrives', async ({ page, game }) => {
  await game.start();
  await page.goto('about:blank');
  await page.route(/assets\/index-.*\.js/, () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('.brand')).toBeVisible();
  await expect(page.locator('.first-look')).toBeHidden();
});
