import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/app/shelf/coach-kinds.ts';
import { openGame } from '../../../src/app/store/opening.ts';
import { tipsFor } from '../../../src/core/game/coach/tips.ts';
import { createGame } from '../../../src/core/game/game.ts';
import { goalsOf, simulate } from '../../core/game/coach/players.ts';
import { puzzleOf } from '../../helpers.ts';
import { button, show, status } from './page.tsx';

const BOARD = puzzleOf('PERS/LATG/SINE/TERS');
const SOON = { timeout: 20_000 };
const lessonsOf = (tab) => tab.shelf.peek(LESSONS, 'en')?.value ?? [];
const enter = (tab, ...words) => act(async () => words.forEach((word) => tab.enter(word)));

test('after a round the coach names words that then count for nothing, and learns from it once', async () => {
  const { tab } = await show(BOARD);
  const round = { seconds: 60, category: null, result: null };
  await act(async () => {
    openGame(tab.core, { game: createGame('round', 'own', BOARD, round), first: { type: 'resume' } });
    await tab.solved();
  });
  await enter(tab, 'PLANT', 'TEA', 'SIN');
  await act(async () => tab.finishRound());
  const coach = await screen.findByRole('region', { name: 'Coach' }, SOON);
  expect(within(coach).getByText('You found PLANT')).toBeTruthy();
  await waitFor(() => expect(lessonsOf(tab)).toMatchObject([{ found: ['PLANT', 'SIN', 'TEA'] }]), SOON);

  const { game, goal } = tab.get().play;
  const named = new Set(tipsFor(game, goal).flatMap(({ words }) => words.map(({ answer }) => answer.word)));
  await enter(tab, ...named);
  expect(tab.get().play.game.found.filter(({ revealed }) => revealed)).toHaveLength(named.size);
  const before = lessonsOf(tab);
  const again = await tab.reload();
  expect((await again.shelf.get(LESSONS, 'en')).value).toEqual(before);
});

test('without a clock, the coach waits for Solve', async () => {
  const { tab, go, user } = await show(BOARD);
  await enter(tab, 'PLANT');
  await go({ name: 'coach' });
  expect(tab.get().view.route.name).toBe('play');
  await act(async () => tab.solve());
  await user.click(await screen.findByRole('button', { name: 'Coach' }, SOON));
  await screen.findByRole('heading', { name: 'One step away' }, SOON);
  await user.click(button('Next tip'));
  expect(screen.getByRole('heading', { name: 'Left untouched' })).toBeTruthy();
});

test('Me names a weakness, and its practice shows the improvement', async () => {
  const { tab, go, user } = await show(BOARD);
  await tab.shelf.put(LESSONS, 'en', simulate(await goalsOf(10), 10, 'me', /..S$/));
  await go({ name: 'statistics' });
  await user.click(await screen.findByRole('button', { name: 'Practise -S' }, SOON));
  await waitFor(() => expect(tab.get().play.game.puzzle.title).toBe('Practice: -S'), SOON);
  await act(() => tab.solved());
  expect(status()).toHaveTextContent('Two minutes on the clock: look for words ending in -S.');
  const plurals = tab.get().play.goal.needed.flatMap(({ word }) => (word.endsWith('S') ? word : []));
  await enter(tab, ...plurals.slice(1));
  await act(async () => tab.finishRound());
  await screen.findByRole('heading', { name: 'Better than usual!' }, SOON);
  expect(
    screen.getByText(`You found ${plurals.length - 1} of ${plurals.length} words ending in -S.`),
  ).toBeTruthy();

  await user.click(screen.getByText('Show the answers'));
  await screen.findByText(plurals[0].toLowerCase(), { selector: 'details p' });
  expect(tab.get().play.game).toMatchObject({
    help: { solved: true },
    round: { result: { assisted: false } },
  });
});
