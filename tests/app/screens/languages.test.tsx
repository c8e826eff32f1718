import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { openDaily } from '../../../src/app/store/opening.ts';
import { selectGoal } from '../../../src/app/store/selectors.ts';
import { puzzleOf } from '../../helpers.ts';
import { button, show } from './page.tsx';

afterEach(() => vi.restoreAllMocks());

async function visitIn(...languages) {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(languages);
  const page = await show(puzzleOf('C A/T S'));
  await act(() => openDaily(page.tab.core, page.tab.get().player.today));
  return page;
}

test("the browser's language is offered, and its board counts for the streak", async () => {
  const { tab, press, user } = await visitIn('fi', 'sv-FI', 'en');
  const { today } = tab.get().player;
  await press('svenska');
  await waitFor(() => expect(tab.get().play.game.id).toBe(`daily-${today}-sv`), { timeout: 30_000 });
  await act(() => tab.solved());
  const [{ path, spelling }] = selectGoal(tab.get()).needed;
  act(() => tab.drag(...path));
  expect(tab.get().player.records.streaks).toEqual([[today, today]]);
  expect(tab.get().player.settings.board.language).toBe('sv');
  expect(screen.queryByText(/Words in Swedish/)).toBeNull();

  await user.click(await screen.findByRole('button', { name: new RegExp(`^${spelling}`) }));
  expect(await screen.findByRole('button', { name: 'Close the word' })).toBeVisible();
  expect(screen.queryByText(/definition/)).toBeNull();
});

test('the offer is on Today too, and can be declined', async () => {
  const { tab, press, go } = await visitIn('pt-BR');
  await go({ name: 'today' });
  await screen.findByRole('button', { name: /^Daily board/ });
  expect(button('português')).toBeVisible();
  await press('Keep English');
  expect(tab.get().player.settings.dailyLanguage).toBe('en');
  expect(screen.queryByText(/Words in/)).toBeNull();
});

test('nothing is offered where English comes first', async () => {
  await visitIn('de', 'en-GB', 'fr');
  expect(screen.queryByText(/Words in/)).toBeNull();
});
