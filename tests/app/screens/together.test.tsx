import { act, screen, within } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createGame } from '../../../src/core/game/game.ts';
import { createRound } from '../../../src/core/game/round.ts';
import { DEFAULT_SETTINGS } from '../../../src/core/game/settings.ts';
import { asSaved } from '../../../src/app/store/saved-games.ts';
import { createTableActions } from '../../../src/app/store/table.ts';
import { formatChallenge } from '../../../src/together/challenge-link.ts';
import { withList } from '../../../src/together/table.ts';
import { NO_TALLY } from '../../../src/together/tally.ts';
import { describeProgress } from '../../../src/app/screens/puzzles/card-wording.ts';
import { BOARD, playerOf, SEARCH } from '../../together/players.ts';
import { button, show, status } from './page.tsx';

const ANN = playerOf('Ann', 'CAT@3 CRATE@20');
const dialog = (name) => screen.findByRole('dialog', { name });
const hasButton = (name) => screen.queryByRole('button', { name }) !== null;

beforeAll(async () => {
  await import('../../../src/app/screens/together/TogetherScreen.tsx');
  await import('../../../src/app/screens/puzzles/PuzzlesScreen.tsx');
}, 60_000);
afterEach(() => vi.useRealTimers());

async function invited() {
  const page = await show(SEARCH);
  const open = (...players) =>
    act(async () => {
      await page.tab.openLink(
        await formatChallenge({ id: 'm1', puzzle: BOARD, clock: 60, cancel: true, players }),
        true,
      );
      await page.tab.solved();
    });
  await open(ANN);
  await dialog('Ann challenges you');
  return { ...page, open };
}

async function played(...words) {
  const page = await invited();
  await page.user.keyboard('Bob{Enter}');
  await act(() => page.tab.solved());
  act(() => {
    words.forEach(page.tab.enter);
    page.tab.finishRound();
  });
  // The scores and the link are worked out apart, and either may come first.
  await screen.findByRole('toolbar', { name: 'Found by Bob' });
  await screen.findByRole('button', { name: 'Save the file' });
  return page;
}

test('a closed invitation offers only itself, and says what a blank or taken name becomes', async () => {
  const { press, user, tab } = await invited();
  await press('Close');
  expect(status()).toHaveTextContent('covered until you start');
  expect(['Resume', 'End round', 'Pause'].filter(hasButton)).toEqual([]);
  expect(screen.getByRole('radio', { name: 'Change' })).toBeDisabled();
  for (const name of ['Clear', 'Submit', 'Hint', 'Solve'])
    expect(button(name)).toHaveAttribute('aria-disabled', 'true');
  await press('See the challenge');
  const field = await screen.findByRole('textbox', { name: 'Your name' });
  expect(field).toHaveAccessibleDescription(/you are Player 2/);
  await user.type(field, 'ann');
  expect(field).toHaveAccessibleDescription(/you would be ann \(2\)/);
  await press('Start');
  expect(tab.get().play.game.match.name).toBe('ann (2)');
});

test('Solve asks first in a match, and the clock runs on after either answer', async () => {
  const { press, tab } = await invited();
  await press('Start');
  for (const [answer, solved] of [
    ['Keep playing', false],
    ['Show the answers', true],
  ]) {
    await press('Solve');
    await dialog('Give up on this round?');
    await press(answer);
    expect(tab.get().play).toMatchObject({ clockAt: tab.clock.now, game: { help: { solved } } });
  }
});

test('Results asks for the reply first, has a Tab stop for each list, and explains a changed result', async () => {
  const { user, open } = await played('ten', 'line', 'rend', 'pie');
  const headings = within(screen.getByRole('region', { name: 'Results' })).getAllByRole('heading');
  expect(headings[0]).toHaveTextContent('Send your result to Ann');

  expect(screen.getByRole('list', { name: 'Scores' })).toHaveTextContent(/^Bob 4Ann 3$/);

  const words = within(screen.getByRole('toolbar', { name: 'Found by Bob' })).getAllByRole('button');
  const stops = () => words.filter(({ tabIndex }) => tabIndex === 0);
  expect(stops()).toEqual([words[0]]);
  act(() => words[0].focus());
  await user.keyboard('{End}{ArrowLeft}');
  expect([document.activeElement, stops()]).toEqual([words.at(-2), [words.at(-2)]]);

  await open(ANN, playerOf('Cy', 'TEN LINE'));
  expect(await screen.findByText(/result changed when Cy joined/)).toHaveTextContent(
    /Until then, you led.*you went from 4 to 2/,
  );
});

test('Rematch counts down before its clock starts', async () => {
  const { press, tab } = await played('ten');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'], shouldAdvanceTime: true });
  await press('Rematch');
  await screen.findByRole('dialog', { name: 'Get ready' }, { timeout: 30_000 });
  expect(tab.get().play.clockAt).toBeNull();
  for (let second = 0; second < 3; second++) await act(() => vi.advanceTimersByTime(1_000));
  expect(tab.get().play).toMatchObject({ clockAt: tab.clock.now, game: { match: { name: 'Bob' } } });
});

test('a card names its match and how it went, and once deleted has one way back', async () => {
  const { press } = await played('ten');
  await press('Close');
  await press('Puzzles');
  expect(await screen.findByRole('button', { name: /^Match against Ann/ })).toHaveTextContent('You lost');
  await press('Delete Match against Ann');
  const puzzles = within(await dialog('Puzzles'));
  expect(puzzles.getAllByRole('button', { name: /^(Restore|Undo)/ })).toHaveLength(1);
  expect(puzzles.queryByText(/Recently deleted/)).toBeNull();
});

test.each([
  ['sprint', 'Sprint'],
  [3, 'Timed'],
] as const)('a card with the clock %s says %s', (clock, label) => {
  const round = {
    ...createRound({ ...DEFAULT_SETTINGS.board, clock, list: null }),
    result: { words: [], score: 2, assisted: false },
  };
  expect(describeProgress(asSaved(createGame('a', 'rolled', BOARD, round)), NO_TALLY)).toBe(
    `${label}: 2 points`,
  );
});

test('closing the table leads to Together, which says who is awaited, or who has won', async () => {
  const { tab, press } = await show(SEARCH);
  const tables = createTableActions(tab.store.core, tab.openGame);
  const rules = { names: ['Ann', 'Bob'], dice: 'modern', language: 'en', seconds: 60, target: 2 } as const;
  await act(async () => {
    await tables.begin({ ...rules, way: 'pass' });
    tab.showDialog({ name: 'together', text: 'table' });
  });
  await screen.findByText('Pass to Ann');
  await press('Close');
  expect(button(/^At the table/)).toHaveTextContent('Round 1 is waiting for Ann');

  act(() =>
    tables.update((table) => withList({ ...table, puzzle: BOARD, stage: 'scores' }, 1, { text: 'crate' })),
  );
  await press(/^At the table/);
  await screen.findByText('Bob wins the game!');
  await press('Close');
  await press('Together');
  expect(button(/^At the table/)).toHaveTextContent('Bob won the last game');
});

test('Does this count? knows the table’s ruling, and starting over warns of the totals', async () => {
  const { tab, press, user } = await show(SEARCH);
  const tables = createTableActions(tab.store.core, tab.openGame);
  await act(async () => {
    await tables.begin({
      names: ['Ann', 'Bob'],
      dice: 'modern',
      language: 'en',
      seconds: 60,
      target: 50,
      way: 'real',
    });
    tables.update((table) => ({
      ...table,
      puzzle: BOARD,
      stage: 'scores',
      past: [[3, 1]],
      rulings: { CRO: 'allow' },
    }));
    tab.showDialog({ name: 'together', text: 'table' });
  });
  await user.click(await screen.findByRole('button', { name: 'Does this count?' }));
  await user.keyboard('cro{Enter}');
  expect(await screen.findByText(/the table has allowed it/)).toHaveTextContent(/^Yes cro/);
  await user.click(within(await dialog('Does this count?')).getByRole('button', { name: 'Close' }));
  await press('Start over');
  expect(await dialog('At the table')).toHaveTextContent('wipes out its totals');
});
