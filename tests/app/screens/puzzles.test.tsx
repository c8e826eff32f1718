import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../helpers.ts';
import { button, show } from './page.tsx';

const titled = (title) => puzzleOf('CAT', { title });
const titles = (tab) =>
  tab
    .listGames()
    .flatMap(({ game }) => (game.origin === 'own' ? game.puzzle.title : []))
    .sort();

test('a deleted card keeps its place, and Undo is only for the latest thing done', async () => {
  const { tab, press, user } = await show(titled('One'));
  act(() => ['Two', 'Three'].forEach((title) => tab.openPuzzle(titled(title))));
  await press('Puzzles');
  await user.dblClick(await screen.findByRole('button', { name: 'Delete Two' }));
  expect(titles(tab)).toEqual(['One', 'Three']);
  await user.dblClick(button('Copy One'));
  expect(screen.getByRole('dialog').querySelector('.library-news button')).toBeNull();
  await press('Restore Two');
  expect(titles(tab)).toEqual(['One', 'One (copy)', 'Three', 'Two']);
  expect(screen.getByText(/may clear your games/)).toBeInTheDocument();
});

test.each([
  ['Save', ['Edited', 'Next'], 1],
  ["Don't save", ['First', 'Next'], 0],
  ['Cancel', ['Edited'], 0],
])('replacing unsaved edits asks first: %s', async (answer, kept, files) => {
  const { tab, user } = await show(titled('First'));
  act(() => {
    tab.edit(titled('Edited'));
    tab.openPuzzle(titled('Next'));
  });
  const dialog = await screen.findByRole('dialog');
  await user.click([...dialog.querySelectorAll('button')].find(({ textContent }) => textContent === answer));
  expect([titles(tab), tab.downloads.length, tab.get().screen.replacement]).toEqual([kept, files, null]);
});

test('the search finds ready-made puzzles, but not by a word that they hide', async () => {
  const { press, user } = await show(titled('One'));
  await press('Puzzles');
  await screen.findByRole('button', { name: /^Cats/ });
  const offered = () =>
    [...document.querySelectorAll('.bundled strong')].map(({ textContent }) => textContent);
  const search = screen.getByRole('searchbox');
  await user.type(search, 'message in');
  expect(offered()).toEqual(['Message in a Bottle']);
  await user.clear(search);
  await user.type(search, 'phrase');
  expect(offered()).toHaveLength(11);
  await user.clear(search);
  await user.type(search, 'eclipse');
  expect(offered()).not.toContainEqual(expect.stringMatching(/^Darkness/));
});
