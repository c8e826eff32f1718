import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { HISTORY } from '../../../src/app/shelf/progress-kinds.ts';
import { openGame } from '../../../src/app/store/opening.ts';
import { createGame } from '../../../src/core/game/game.ts';
import { puzzleOf } from '../../helpers.ts';
import { show, status } from './page.tsx';

const ROWS = 'PERS/LATG/SINE/TERS';
const SOON = { timeout: 20_000 };

test('a Dash says what it is, and its result goes by par and names its bonus words', async () => {
  const { tab } = await show(puzzleOf(ROWS));
  const round = { seconds: 80, category: null, result: null };
  await act(async () => {
    const game = createGame('dash', 'own', puzzleOf(ROWS, { scoring: 'dash' }), round);
    openGame(tab.core, { game, first: { type: 'resume' } });
    await tab.solved();
  });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(/^Dash/);
  expect(status()).toHaveTextContent('100 for three letters, 400 for four');
  const { needed, answers } = tab.get().play.goal;
  const bonus = [...answers.values()].find(({ common, rude }) => !common && !rude);
  for (const { path } of [bonus, ...needed.filter(({ word }) => word.length === 6).slice(0, 8)])
    await act(async () => tab.drag(...path));
  await act(async () => tab.finishRound());
  await screen.findByRole('heading', { name: 'Far ahead of par!' }, SOON);
  expect(screen.getByText(/^of [\d,]+ words, plus 1 bonus$/)).toBeVisible();
});

test.each([true, false])('a rank explains the digits that it earns, if they show: %s', async (earnedHelp) => {
  const { tab } = await show(puzzleOf('CAT/ROD/ESN'));
  await act(async () => tab.changeSettings({ earnedHelp }));
  const explained = [];
  for (const { path } of tab.get().play.goal.needed.slice(1)) {
    await act(async () => tab.drag(...path));
    if (status().textContent.includes('New rank')) explained.push(status().textContent.includes('digit'));
  }
  expect(explained).toEqual([false, earnedHelp, earnedHelp, false, false]);
});

test('Me tells a good game from a far better one, and gives a daily’s date once', async () => {
  const { tab, go } = await show(puzzleOf(ROWS));
  const played = (date, at, value) => ({
    ...{ key: date, game: `daily-${date}-mini`, at, date, mode: 'board', title: `Mini, ${at} Jan 2027` },
    ...{
      measure: 'points',
      value,
      par: 20,
      stars: 2,
      words: 5,
      bonus: 0,
      longest: '',
      rarest: '',
      assisted: false,
    },
  });
  await tab.shelf.put(HISTORY, '2027-01', [played('2027-01-01', 1, 61), played('2027-01-02', 2, 710)]);
  await go({ name: 'statistics' });
  const heightOf = (label) => Number(label.closest('li').style.getPropertyValue('--share'));
  const good = await screen.findByText('3×', {}, SOON);
  expect(heightOf(screen.getByText('35×'))).toBeGreaterThan(heightOf(good) + 0.1);
  expect(screen.getAllByText('Mini', { selector: '.history bdi' })).toHaveLength(2);
});
