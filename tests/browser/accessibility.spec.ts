import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, PHONE, test, type Game } from './game.ts';
import { CAT, CROOKED, DICE, FORTY_WORDS, LARGE, STRAIGHT } from './puzzles.ts';

const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

type Tour = (game: Game, inspect: (screen: string) => Promise<void>) => Promise<void>;

/** Between them, these stop at every screen and dialog that has no journey of its own. */
const TOURS: Record<string, Tour> = {
  async playing(game, inspect) {
    await game.start(DICE);
    await game.solved();
    await game.enter('cow');
    await game.click(CAT);
    await inspect('a dice board');
    await game.press('Solve');
    await game.press('Filters and tools');
    await game.word('cow').click();
    await expect(game.progress).toContainText('noun');
    await inspect('the answers');
    await game.press('Use every letter');
    await expect(game.dialog.getByRole('status')).toContainText(/found/i);
    await inspect('Use every letter');
    await game.closeDialog();

    await game.startRound();
    await game.press('Pause');
    await inspect('a paused round');
    await game.press('End round');
    await expect(game.dialog).toContainText('Round over');
    await inspect('the round’s summary');
    await game.closeDialog();

    await game.start(STRAIGHT);
    await game.click([5, 7]);
    await game.press('Hint');
    await inspect('a word search');
  },

  async making(game, inspect) {
    await game.start(CROOKED);
    await game.press('New game');
    await game.choose('Timed');
    await inspect('New game');
    await game.closeDialog();
    await game.command('Make');
    await game.field('Your words').fill(FORTY_WORDS.slice(0, 5).join('\n'));
    await game.dialog.getByText('More options').click();
    await expect(game.dialog).toContainText('5 words placed');
    await inspect('Make a word search');
    await game.closeDialog();

    await game.change();
    await game.field('Words to find').fill('cat\nhorse');
    await game.page.getByText('More options').click();
    await expect(game.page.getByRole('heading', { name: /to look at/ })).toBeVisible();
    await inspect('Change');
    await game.command('Open');
    await game.field('Or type or paste a grid').fill('O W L\nE E L\n\nowl, eel, bee');
    await game.dialog.getByText('How each line was read').click();
    await expect(game.dialog).toContainText('Not in the grid');
    await inspect('Open');
    await game.press('Play this puzzle');
    await expect(game.button("Don't save")).toBeVisible();
    await inspect('the question about saving');
  },

  async commands(game, inspect) {
    await game.start(CROOKED);
    await game.page.goto('./#p=1.99.cut');
    await expect(game.alert).toBeVisible();
    await inspect('an error');
    const signs = {
      Puzzles: 'easy',
      Share: 'Copy link',
      Print: 'Find the 3 words',
      Help: 'Ranks',
      Settings: 'Dark',
    };
    for (const [name, sign] of Object.entries(signs)) {
      await game.command(name);
      await expect(game.dialog).toContainText(sign);
      await inspect(name);
      await game.closeDialog();
    }
    if (await game.button('Menu').isHidden()) return;
    await game.press('Menu');
    await expect(game.dialog).toBeVisible();
    await inspect('the menu');
  },
};

async function axeFaults(page: Page): Promise<string[]> {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).withTags(AXE_TAGS);
  // The page has no frames, so axe needs no second tab in which to gather its results.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Whatever scrolls sideways, and any control that is cut off at the side of the screen. */
const sidewaysFaults = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('*')].flatMap((element) => {
      const scrolls =
        element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
      const { left, right } = element.getBoundingClientRect();
      const faulty = element.matches('button, input, select, textarea')
        ? element.checkVisibility() && (left < -1 || right > document.documentElement.clientWidth + 1)
        : scrolls && element.scrollWidth > element.clientWidth + 1;
      return faulty ? element.outerHTML.slice(0, 120) : [];
    }),
  );

for (const [name, tour] of Object.entries(TOURS)) {
  for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(device, () => {
      test.use(options);
      test(`axe finds nothing in light or dark: ${name}`, async ({ game, page }) => {
        test.slow();
        // Contrast cannot be judged in the middle of a fade.
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await tour(game, async (screen) => {
          for (const colorScheme of ['light', 'dark'] as const) {
            await page.emulateMedia({ colorScheme });
            expect.soft(await axeFaults(page), `${screen}, ${colorScheme}`).toEqual([]);
          }
        });
      });
    });
  }

  for (const [size, options] of Object.entries({
    '320 px wide': { ...PHONE, viewport: { width: 320, height: 568 } },
    // Zoom halves the window's size in CSS pixels.
    '200% zoom': { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
  })) {
    test.describe(size, () => {
      test.use(options);
      test(`every control is in reach, with no sideways scroll: ${name}`, async ({ game, page }) => {
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await tour(game, async (screen) => expect.soft(await sidewaysFaults(page), screen).toEqual([]));
      });
    });
  }
}

test('a dialog takes focus, and gives it back when it closes', async ({ game, page }) => {
  await game.start(LARGE);
  for (const name of ['New game', 'Puzzles', 'Open', 'Share', 'Print', 'Help', 'Settings']) {
    await game.button(name).press('Enter');
    await expect(game.dialog.locator(':focus')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(game.button(name)).toBeFocused();
  }
  await game.command('Make');
  await expect(game.field('Your words')).toBeFocused();
  await game.closeDialog();
  await expect(game.button('Make')).toBeFocused();
});

test('a button that removes itself hands focus on', async ({ game, page }) => {
  await game.start(CROOKED);
  await game.click(CAT);
  await game.word('cat').click();
  await page.goto('./#p=1.99.cut');
  for (const name of ['Close the definition', 'Dismiss']) {
    await game.button(name).press('Enter');
    await expect(game.button(name)).toBeHidden();
    await expect(page.locator(':focus'), name).toBeVisible();
  }
});

test('in forced colours, traced and found cells still look different', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  for (const puzzle of [CROOKED, STRAIGHT]) {
    const [first, ...rest] = puzzle === CROOKED ? CAT : [5, 6, 7];
    const looks = new Set<string>();
    await game.start(puzzle);
    for (const clicks of [[], [first], rest]) {
      await game.click(clicks);
      await game.title.click();
      looks.add((await game.cells.nth(first).screenshot()).toString('base64'));
    }
    expect(looks.size).toBe(3);
  }
});

test('nothing is animated for a player who asks for less motion', async ({ game, page }) => {
  const started: string[] = [];
  await page.exposeFunction('noteMotion', (type: string) => started.push(type));
  await page.addInitScript(`for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, () => noteMotion(type))`);
  const play = async () => {
    await game.click(CAT);
    await game.press('Hint');
    await game.command('Help');
    await game.closeDialog();
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start(CROOKED);
  await play();
  expect(started).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await play();
  await expect.poll(() => started).not.toEqual([]);
});
