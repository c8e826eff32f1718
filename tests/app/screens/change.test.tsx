import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { parsePuzzleFile } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';
import { show } from './page.tsx';

async function change(puzzle) {
  const page = await show(puzzle);
  await page.user.click(screen.getByRole('radio', { name: 'Change' }));
  await screen.findByRole('region', { name: 'Puzzle' });
  return { ...page, puzzle: () => page.tab.get().play.game.puzzle };
}

test('typing moves on from cell to cell, with Qu and blocked cells, and can be undone', async () => {
  const { user, click, press, puzzle } = await change(puzzleOf('XXX/XXX'));
  await click(1);
  await user.keyboard('qñ#');
  await press('Qu');
  await user.keyboard('z{Backspace}');
  expect(puzzle().grid).toEqual(gridOf('X Q Ñ/# Qu .'));
  await press('Undo');
  expect(puzzle().grid.tiles[5]).toBe('Z');
});

test('spaces between letters and Enter after a row skip nothing', async () => {
  const { user, click, puzzle } = await change(puzzleOf('.../.../.../...'));
  await click(0);
  await user.keyboard('cat{Enter}d o g{Enter}h{Enter}owl{Enter}');
  expect(puzzle().grid).toEqual(gridOf('CAT/DOG/H../OWL'));
});

test('a whole puzzle that is pasted is offered for opening, not laid over the grid', async () => {
  const { user, puzzle } = await change(puzzleOf('XX/XX'));
  await user.paste('Our pets\nC A T\nD O G\n\ncat\ndog');
  expect(await screen.findByRole('dialog')).toHaveTextContent('2 words to find');
  expect(puzzle().grid).toEqual(gridOf('XX/XX'));
});

test('rows are pasted at the cursor', async () => {
  const { user, click, puzzle } = await change(puzzleOf('XX/XX'));
  await click(2);
  await user.paste('c a t\nd o g');
  expect(puzzle().grid).toEqual(gridOf('XX./CAT/DOG'));
});

test('every field reaches the saved file', async () => {
  const { user, press, tab } = await change(puzzleOf('CAT/DOG'));
  await user.type(screen.getByLabelText('Title'), 'Our pets');
  await user.type(screen.getByLabelText('Description'), 'Two of them.');
  await user.click(screen.getByLabelText('Revisit OK'));
  await user.selectOptions(screen.getByLabelText('Longest word'), '5');
  await press('Rows: more');
  await user.type(screen.getByLabelText('Words to find'), 'cat{Enter}dog = It barks');
  await user.click(screen.getByLabelText('Hide until found'));
  await press('Save');
  expect(tab.downloads[0].name).toBe('our-pets.txt');
  expect(parsePuzzleFile(tab.downloads[0].text)).toMatchObject({
    title: 'Our pets',
    description: 'Two of them.',
    grid: gridOf('CAT/DOG/...'),
    rules: { paths: 'crooked', revisit: true, max: 5 },
    targets: [
      { text: 'cat', hidden: true },
      { text: 'dog', clue: 'It barks', hidden: true },
    ],
  });
});

test('a target that is not in the grid shows as it is typed, and its fix puts it in', async () => {
  const { user, tab } = await change(puzzleOf('CAT/XXX', { targets: ['cat'] }));
  await user.type(screen.getByLabelText('Words to find'), '{Enter}dog');
  expect(await screen.findByText(/dog.* is not in the grid/)).toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: /^Put it in/ }));
  expect(await screen.findByText(/Every word is in the grid/)).toBeInTheDocument();
  expect(tab.get().play.game.puzzle.grid.tiles.join('')).toMatch(/^CAT(DOG|GOD)$/);
});

test('Change keeps a daily mosaic’s words hidden until they are asked for, and then marks it', async () => {
  const { tab, user, press } = await show(puzzleOf('CAT'));
  await act(() => tab.openDaily('2027-01-04', 'mosaic'));
  await user.click(screen.getByRole('radio', { name: 'Change' }));
  await screen.findByText(/words are hidden/);
  expect(screen.queryByRole('textbox', { name: 'Words to find' })).toBeNull();
  await press('Show the words');
  expect(screen.getByRole('textbox', { name: 'Words to find' })).toBeInTheDocument();
  expect(tab.get().player.records.results['daily-2027-01-04-mosaic']).toMatchObject({
    assisted: true,
    solved: true,
  });
});
