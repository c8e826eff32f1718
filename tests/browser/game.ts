import { readFile } from 'node:fs/promises';
import { test as base, expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { formatLink } from '../../src/core/puzzle/file/link.ts';
import { parsePuzzleFile } from '../../src/core/puzzle/file/puzzle-file.ts';
import type { Sample } from './puzzles.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true };

/** The screens that need no record, and then the dialogs that need no match. */
export const ADDRESSES = [
  ...'today calendar statistics puzzles puzzles/animals puzzles/riddles puzzles/yours'.split(' '),
  ...'together table make book open result play menu share print new settings help'.split(' '),
];

export const linkTo = async ({ text }: Sample) => `./#${await formatLink(parsePuzzleFile(text))}`;

/** Dropping, pasting and the shortcuts arrive together, a moment after the board. */
function takesDrops() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([], 'puzzle.txt'));
  return !document.dispatchEvent(new DragEvent('dragover', { dataTransfer, cancelable: true }));
}

const THURSDAY = new Date('2026-12-31T12:00:00');
const shiftedDates = new WeakMap<BrowserContext, { dispose(): Promise<void> }>();

/** The daily board differs by the day. Only the date is moved: Playwright's clock would take the timers too. */
export async function beginOnThursday(context: BrowserContext) {
  const script = await context.addInitScript((shift) => {
    const { now } = Date;
    Date.now = () => now() + shift;
  }, THURSDAY.getTime() - Date.now());
  shiftedDates.set(context, script);
}

/** The page as a player meets it: by roles and names. */
export function gameOn(page: Page) {
  const main = page.getByRole('main');
  const cells = page.getByRole('gridcell');
  const words = page.getByRole('region', { name: 'Words' });
  const progress = page.getByRole('region', { name: 'Progress' });
  const dialog = page.getByRole('dialog').last();
  const button = (name: string | RegExp, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true });

  const game = {
    page,
    cells,
    progress,
    dialog,
    button,
    title: main.getByRole('heading', { level: 1 }),
    status: main.getByRole('status'),
    alert: page.getByRole('alert'),
    selected: page.getByRole('gridcell', { selected: true }),
    word: (word: string) => button(new RegExp(`^${word}(,|$)`, 'i'), words),
    found: button(/, found\b/, words),
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    press: (name: string | RegExp) => button(name).click(),
    choose: (name: string) => page.getByRole('radio', { name, exact: true }).check(),
    select: (name: string, label: string) =>
      page.getByRole('combobox', { name, exact: true }).selectOption({ label }),

    /** Puts the date and the timers in the test's hands. Call it before the page opens. */
    async takeClock(time: Date | number = THURSDAY) {
      await shiftedDates.get(page.context())?.dispose();
      await page.clock.install({ time });
    },

    async start(puzzle?: Sample) {
      await page.goto(puzzle ? await linkTo(puzzle) : './');
      await expect(game.title).toHaveText(puzzle?.title ?? /^Mini/);
      await expect.poll(() => page.evaluate(takesDrops), { intervals: [50] }).toBe(true);
    },

    /** Waits until the words of a dictionary board are known. */
    solved: () => expect(main).toContainText(/\d+ of [\d,]+ word|\d+ left/),

    /** A command about the puzzle, which a phone keeps in the puzzle's menu. */
    async command(name: string) {
      const inMenu = !(await button(name).isVisible());
      if (inMenu) await game.press('Menu');
      await button(name, inMenu ? dialog : page).click();
    },

    /** Goes to a place on the bar, which a phone hides during play. */
    async goTo(place: 'Today' | 'Puzzles' | 'Together' | 'Make' | 'Open') {
      const bar = page.getByRole('navigation');
      if (!(await bar.isVisible())) await game.press('Back');
      await button(place, bar).click();
    },

    /** Waits for the result of a finished game, and goes back to its board. */
    async leaveResult() {
      await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
      await game.press('Back');
    },

    async closeDialog() {
      await button('Close', dialog).click();
      await expect(dialog).toBeHidden();
    },

    async change() {
      if (await page.getByRole('radio', { name: 'Change' }).isVisible()) await game.choose('Change');
      else await game.command('Change');
      await expect(game.field('Title')).toBeVisible();
    },

    async click(path: number[]) {
      for (const cell of path) await cells.nth(cell).click();
    },

    async enter(word: string) {
      await page.keyboard.type(word);
      await page.keyboard.press('Enter');
    },

    async centre(cell: number) {
      const { x, y, width, height } = (await cells.nth(cell).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** One move of the mouse to each cell, and none between. */
    async drag(path: number[]) {
      for (const [i, cell] of path.entries()) {
        const { x, y } = await game.centre(cell);
        await page.mouse.move(x, y);
        if (i === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },

    async upload(buttonName: string, name: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.press(buttonName)]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    },

    async open(text: string, name = 'puzzle.txt') {
      await game.goTo('Open');
      await game.upload('Choose a file', name, text);
    },

    /** The text of the file that an action downloads. */
    async download(action: () => Promise<void>) {
      const [file] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFile(await file.path(), 'utf8');
    },

    async paste(text: string) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+v');
    },

    async startRound() {
      await game.press('New game');
      await game.choose('Timed');
      await game.select('Round', '1 min');
      await game.press('Roll');
      await expect(dialog).toBeHidden();
    },
  };
  return game;
}

export type Game = ReturnType<typeof gameOn>;

/** Any error in any tab fails the test, unless the test has added a pattern for it to `expectedErrors`. */
export const test = base.extend<{ game: Game; expectedErrors: RegExp[] }>({
  async context({ context }, provide) {
    await beginOnThursday(context);
    await provide(context);
  },
  game: ({ page }, provide) => provide(gameOn(page)),
  expectedErrors: [
    async ({ context }, provide) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on('console', (message) => {
        // Offline, a theme's picture that was never seen is done without.
        const isPicture = message.location().url.includes('themes/pictures/');
        if (message.type() === 'error' && !isPicture) errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await provide(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});
