import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { ROUTE_NAMES } from '../../src/app/store/routes.ts';
import { expect, PHONE, test, type Game } from './game.ts';
import { CAT, CROOKED, LARGE, STRAIGHT, wordSearch } from './puzzles.ts';
import { takeTour, TOURS } from './tours.ts';

const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function axeFaults(page: Page, colorScheme: 'light' | 'dark'): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
  // Only the colours differ in the dark.
  if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
  else axe.withTags(AXE_TAGS);
  // Whatever lies under a bar just now can be scrolled clear of it, so the bars are taken out of the way.
  const placeBars = (position: string) =>
    page
      .locator('.screen-foot, .bar')
      .evaluateAll((bars, to) => bars.forEach((bar) => (bar.style.position = to)), position);
  await placeBars('static');
  // The page has no frames, so axe needs no second tab in which to gather its results.
  const { violations } = await axe.setLegacyMode().analyze();
  await placeBars('');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Whatever scrolls sideways, and any control that is cut off at the side of the screen. */
const sidewaysFaults = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('*')].flatMap((element) => {
      // On a phone, the latest finds are one line, which scrolls.
      if (element.closest('.word-list:has(.word)')?.clientHeight < 80) return [];
      const scrolls =
        element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
      const { left, right } = element.getBoundingClientRect();
      const faulty = element.matches('button, input, select, textarea')
        ? element.checkVisibility() && (left < -1 || right > document.documentElement.clientWidth + 1)
        : scrolls && element.scrollWidth > element.clientWidth + 1;
      return faulty ? element.outerHTML.slice(0, 120) : [];
    }),
  );

const DESKTOP = { width: 1280, height: 800 };
/** A zoom of 200% halves the window's size in CSS pixels. */
const ZOOMED = { width: 640, height: 400 };

async function inspect(page: Page, stop: string) {
  expect.soft(await sidewaysFaults(page), stop).toEqual([]);
  for (const scheme of ['light', 'dark'] as const)
    expect.soft(await axeFaults(page, scheme), `${stop}, ${scheme}`).toEqual([]);
}

async function resize(page: Page, size: typeof DESKTOP) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test('between them, the tours stop at every route', () => {
  expect(new Set(Object.values(TOURS).flatMap(({ routes }) => routes))).toEqual(new Set(ROUTE_NAMES));
});

for (const [name, tour] of Object.entries(TOURS)) {
  test(`on a desktop, axe finds nothing, and all fits at 200% zoom: ${name}`, ({ game, page }) =>
    takeTour(tour, game, async (stop) => {
      await inspect(page, stop);
      await resize(page, ZOOMED);
      expect.soft(await sidewaysFaults(page), `${stop}, zoomed`).toEqual([]);
      await resize(page, DESKTOP);
    }));

  test.describe(() => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 } });
    test(`on a phone 320 px wide, axe finds nothing, and all fits: ${name}`, ({ game, page }) =>
      takeTour(tour, game, (stop) => inspect(page, stop)));
  });
}

test.describe('a phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  const openDaily = (name: RegExp) => async (game: Game) => {
    await game.page.goto('./#/today');
    await game.press(name);
  };
  for (const [kind, open] of Object.entries({
    'a board': openDaily(/^Daily board/),
    'a search': openDaily(/^Word search/),
    'a mosaic': openDaily(/^Mosaic/),
    async 'a timed round'(game: Game) {
      await game.page.goto('./#/new');
      await game.choose('Timed');
      await game.press('Roll');
      await expect(game.button('Pause')).toBeVisible();
    },
  }))
    test(`shows at most seven controls before the first word of ${kind}`, async ({ game, page }) => {
      await open(game);
      await expect(game.cells.first()).toBeVisible();
      await expect(game.dialog).toBeHidden();
      const controls = await page
        .locator('button, a[href], input, select, textarea, summary')
        .and(page.locator(':not([role=grid] *, .word):visible'))
        .evaluateAll((all) => all.map((control) => control.ariaLabel ?? control.textContent));
      expect(controls).toContain('Hint');
      expect(controls.length, controls.join(', ')).toBeLessThanOrEqual(7);
    });

  test('shows the whole list of a search with twelve long words', async ({ game }) => {
    const words = `caterpillar grasshopper woodpecker salamander chimpanzee rhinoceros
      hummingbird kingfisher rattlesnake dragonfly porcupine orangutan`.split(/\s+/);
    await game.start(
      wordSearch(
        'Long words',
        12,
        words.map((word) => [word]),
      ),
    );
    for (const word of words) await expect(game.word(word)).toBeInViewport({ ratio: 0.99 });
  });
});

test('a dialog takes focus, and gives it back when it closes', async ({ game, page }) => {
  await game.start(LARGE);
  for (const name of ['Menu', 'Share', 'Print']) {
    await game.button(name).press('Enter');
    await expect(game.dialog.locator(':focus')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(game.button(name)).toBeFocused();
  }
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
    await game.press('Menu');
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
