import { ADDRESSES, expect, test } from './game.ts';
import { CAT, COW, CROOKED, DICE, DOG, REVISIT, sample, STRAIGHT } from './puzzles.ts';

test('a first visit shows today’s board, and says how to play', async ({ game }) => {
  await game.takeClock(new Date('2027-01-04T12:00:00'));
  await game.start();
  await expect(game.title).toHaveText('Mini');
  await expect(game.cells).toHaveCount(9);
  await expect(game.status).toContainText(/Trace [A-Z]{4}/);
});

test('a crooked puzzle is finished by clicking, dragging and typing', async ({ game }) => {
  await game.start(CROOKED);
  await game.click(CAT);
  await game.drag(DOG);
  await expect(game.found).toHaveText(['cat', 'dog']);
  await game.click([0]);
  await game.enter('ow');
  await game.leaveResult();

  await game.press('Undo');
  await expect(game.found).toHaveCount(2);
  await expect(game.selected).toHaveCount(COW.length);
  await game.press('Redo');
  await expect(game.progress).toContainText('You found every word');
});

test('a straight puzzle is finished from either end, through words that cross', async ({ game }) => {
  await game.start(STRAIGHT);
  await game.click([5, 6, 7]);
  await game.click([1, 11]);
  await game.drag([14, 4]);
  await game.drag([20, 12]);
  await expect(game.found).toHaveText(['bat', 'car', 'owl', 'hoe']);
  await expect(game.status).toContainText('puzzle finished');
});

test('a revisit puzzle is finished by returning to its cells', async ({ game }) => {
  await game.start(REVISIT);
  await game.click([0, 1, 2, 1, 2, 1]);
  await expect(game.status).toContainText(/BANANA.*puzzle finished/);
});

test('a dictionary board scores a word, and says why it refuses another', async ({ game }) => {
  await game.start(DICE);
  await game.solved();
  for (const [word, answer] of Object.entries({
    quit: 'QUIT: 1 point',
    at: 'too short',
    tac: 'not in the dictionary',
    QUIT: 'already found',
  })) {
    await game.enter(word);
    await expect(game.status).toContainText(answer);
  }
  await expect(game.found).toHaveText(['quit']);
});

test('Solve sets the missed words apart, and defines one', async ({ game, page }) => {
  await game.start(DICE);
  await game.enter('cow');
  await game.press('Solve');
  await expect(game.word('cow')).toHaveAccessibleName(/found/);
  await page.getByRole('searchbox').fill('cats');
  await expect(game.word('cats')).toHaveAccessibleName(/missed/);
  await game.word('cats').click();
  await expect(game.status).toContainText('CATS runs from');
  await expect(game.progress).toContainText(/from cat.*noun.*purrs/);
  await game.press('Hide answers');
  await expect(game.word('cats')).toBeHidden();
});

test('Replay all goes through the found words in order, and can be stopped', async ({ game, page }) => {
  await game.takeClock(0);
  await game.start(CROOKED);
  await game.click([...DOG, ...CAT, ...COW]);
  await game.leaveResult();
  await page.clock.pauseAt(3_600_000);
  await game.press('Replay all');
  await expect(game.status).toContainText('DOG runs from');
  await page.clock.runFor(2_000);
  await expect(game.status).toContainText('CAT runs from');
  await game.press('Stop replay');
  await page.clock.runFor(10_000);
  await expect(game.status).toBeEmpty();
  await expect(game.button('Replay all')).toBeVisible();
});

test('Use every letter finds the words that cover the board', async ({ game }) => {
  await game.start(sample('Two words', ['paths: crooked'], ['B L U E', 'N O O M']));
  await game.press('Solve');
  await game.press('Use every letter');
  await game.button('blue moon', game.dialog).click();
  await expect(game.status).toContainText('MOON runs from');
});

test('Spanish has its own dictionary, in which Ñ is not N', async ({ game }) => {
  await game.start(sample('Mesa', ['paths: crooked', 'language: es'], ['N I Ñ', 'C A O', 'T S L']));
  await game.solved();
  await game.drag([0, 1, 2, 5]);
  await expect(game.found).toHaveText(['niño']);
  await game.drag([3, 1, 0, 4, 6]);
  await expect(game.status).toContainText('not in the dictionary');

  await game.press('New game');
  await game.dialog.getByText('Advanced').click();
  await game.select('Language', 'Spanish');
  await game.press('Roll');
  await expect(game.title).not.toHaveText('Mesa');
  await game.solved();
  await game.press('Menu');
  await expect(game.dialog).toContainText('Spanish');
});

test.describe('a timed round', () => {
  // The clock stands still, and moves only when a test moves it.
  test.beforeEach(async ({ game, page }) => {
    await game.takeClock(0);
    await game.start();
    await page.clock.pauseAt(3_600_000);
    await game.startRound();
    await game.solved();
    await page.clock.runFor(10_000);
    await expect(page.getByRole('timer')).toHaveText('0:50');
  });

  test('loses no time while the tab is hidden', async ({ game, page }) => {
    // A headless tab is never hidden, so it is told that it is.
    const setVisibility = (state: string) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, state);
    await setVisibility('hidden');
    await page.clock.runFor(30_000);
    await setVisibility('visible');
    await expect(game.cells.first()).toHaveAccessibleName(/^Covered/);
    await game.press('Resume');
    await page.clock.runFor(5_000);
    await expect(page.getByRole('timer')).toHaveText('0:45');
  });

  test('counts as helped once Print has shown its covered board', async ({ game }) => {
    await game.command('Print');
    await game.closeDialog();
    await game.press('End round');
    await expect(game.page.getByRole('region', { name: 'Result' })).toContainText('with help');
  });

  test('is resumed after a reload, and ends on its result', async ({ game, page }) => {
    const letters = await game.cells.allTextContents();
    await page.reload();
    await game.solved();
    await page.clock.runFor(30_000);
    await game.press('Resume');
    await expect(game.cells).toHaveText(letters);
    await expect(page.getByRole('timer')).toHaveText('0:50');
    await page.clock.fastForward(50_000);
    await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  });
});

test('Back closes a dialog before it leaves the site, and a closed one costs no extra press', async ({
  game,
  page,
}) => {
  await game.start();
  await game.command('Help');
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.command('Settings');
  await game.closeDialog();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('reload, Back and Forward keep to every address', async ({ game, page }) => {
  test.slow();
  await game.start();
  // An address names what is in front. A dialog opens over whichever screen was showing.
  const headings = page.locator('main h1, .dialog-head h2').last();
  const seen: [url: string, headings: string[]][] = [];
  for (const address of ADDRESSES) {
    await page.goto(`./#/${address}`);
    await page.reload();
    await expect(game.title).toBeVisible();
    if (ADDRESSES.indexOf(address) > ADDRESSES.indexOf('play')) await expect(game.dialog).toBeVisible();
    if (address.endsWith('animals')) await expect(game.title).toHaveText(/Animals/);
    expect(page.url()).toContain(`#/${address}`);
    seen.push([page.url(), await headings.allTextContents()]);
  }
  for (const [stops, step] of [
    [seen.toReversed(), () => page.goBack()],
    [seen, () => page.goForward()],
  ] as const) {
    for (const [url, texts] of stops.slice(1)) {
      await step();
      await expect(page).toHaveURL(url);
      await expect(headings).toHaveText(texts);
    }
  }
});

test('a board that is opened takes focus, and a closed dialog gives it back', async ({ game, page }) => {
  await game.start(DICE);
  const focusedCell = page.locator('[role=gridcell]:focus');
  for (const name of ['Help', 'Share', 'Menu']) {
    await game.press(name);
    await game.closeDialog();
    // Long enough for the board to take it, if it were going to.
    await page.waitForTimeout(100);
    await expect(game.button(name)).toBeFocused();
  }
  await game.press('Menu');
  await game.button('New game', game.dialog).click();
  await game.press('Roll');
  await expect(focusedCell).toBeVisible();
  await game.goTo('Today');
  await game.press(/^Word search/);
  await expect(focusedCell).toBeVisible();
});
