import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { selectPuzzle } from '../../../src/app/store/selectors.ts';
import { puzzleOf } from '../../helpers.ts';
import { button, show } from './page.tsx';

const SLIP = 'WALXUS/KZQVJB/OTTERM';
const field = (label) => screen.findByLabelText(label, {}, { timeout: 5000 });
const wordsRead = () =>
  screen.queryAllByRole('button', { name: /^Leave out/ }).map((chip) => chip.textContent.trim());
const paste = (target, data) =>
  fireEvent.paste(target, { clipboardData: { getData: (type) => data[type] ?? '', files: [] } });

async function start(dialog?, puzzle = puzzleOf('XXXX/XXXX')) {
  const page = await show(puzzle);
  if (dialog) act(() => page.tab.showDialog(dialog));
  if (dialog) await screen.findByRole('dialog', {}, { timeout: 10_000 });
  return { ...page, puzzle: () => selectPuzzle(page.tab.get()) };
}

describe('Make', () => {
  test('says what was left out, takes it back, and throws a word out and back', async () => {
    const { user } = await start({ name: 'make', text: 'otter\n1066\nheron\nLook before you leap.' });
    expect(await screen.findByText('a grid holds only letters')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Take back 1066' })).toBeNull();
    await user.click(button('Take back Look before you leap.'));
    await user.click(button('Leave out otter'));
    expect(wordsRead()).toEqual(['heron', 'Look before you leap']);
    fireEvent.change(await field('Your words'), {
      target: { value: 'eel\notter\n1066\nheron\nLook before you leap.' },
    });
    await user.click(button('Take back otter'));
    expect(wordsRead()).toEqual(['eel', 'otter', 'heron', 'Look before you leap']);
  });

  test('offers each list of several', async () => {
    const { user } = await start({ name: 'make', text: 'Week 1: cat, dog\nWeek 2: hen, owl, eel' });
    await user.click(await field('Week 1 (2)'));
    expect(wordsRead()).toEqual(['hen', 'owl', 'eel']);
  });

  test('reads a table pasted from a page, and offers its columns', async () => {
    const { user } = await start({ name: 'make', text: '' });
    const html = '<table><tr><th>French<th>English<tr><td><p>chat</p><td>cat<tr><td>chien<td>dog</table>';
    paste(await field('Your words'), { 'text/html': html, 'text/plain': 'chat\n\ncat' });
    expect(wordsRead()).toEqual(['chat', 'chien']);
    await user.selectOptions(await field('Column of words'), '1');
    expect(wordsRead()).toEqual(['cat', 'dog']);
    expect(button('Leave out cat')).toHaveAttribute('title', 'chat');
  });
});

describe('a near match is mended', () => {
  const mend = async (user) =>
    user.click(await screen.findByRole('button', { name: 'Change X to R' }, { timeout: 5000 }));

  test('in Open, from a saved page', async () => {
    const rows = SLIP.split('/').map((row) => `<tr>${row.replace(/./g, '<td>$&</td>')}</tr>`);
    const text = `<html><h1>Coast</h1><table>${rows.join('')}</table><ul><li>walrus<li>otter</ul></html>`;
    const { user, puzzle } = await start({ name: 'open', text });
    await mend(user);
    await user.click(button('Play this puzzle'));
    expect([puzzle().title, puzzle().grid.tiles.slice(0, 6).join('')]).toEqual(['Coast', 'WALRUS']);
  });

  test.each(['Play', 'Change'])('in %s', async (mode) => {
    const { user, puzzle } = await start(undefined, puzzleOf(SLIP, { targets: ['walrus', 'otter'] }));
    await user.click(screen.getByRole('radio', { name: mode }));
    if (mode === 'Change') await field('Words to find');
    expect(await screen.findByText(/row 1, column 4 is X, not R/, {}, { timeout: 5000 })).toBeVisible();
    await mend(user);
    expect(puzzle().grid.tiles[3]).toBe('R');
    await waitFor(() => expect(screen.queryByText(/is X, not R/)).toBeNull());
  });
});

test('Change reads a pasted list, and removes a typed line that is no word', async () => {
  const { user, puzzle } = await start();
  const words = () => puzzle().targets.map(({ text }) => text);
  await user.click(screen.getByRole('radio', { name: 'Change' }));
  paste(await field('Words to find'), { 'text/plain': 'Pond life\n1. otter\n2. heron' });
  expect(words()).toEqual(['otter', 'heron']);
  await user.click(screen.getByText(/^Headings and the like/));
  await user.click(button('Take back Pond life'));
  expect(words()).toEqual(['Pond life', 'otter', 'heron']);
  fireEvent.change(await field('Words to find'), { target: { value: 'otter\ng0ldfinch\nheron' } });
  await user.click(button('Remove line 2'));
  expect(await field('Words to find')).toHaveValue('otter\nheron');
});
