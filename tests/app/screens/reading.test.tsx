import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { selectPuzzle } from '../../../src/app/store/selectors.ts';
import { OPEN_DRAFT } from '../../../src/app/shelf/making-kinds.ts';
import { draftFromText } from '../../../src/app/store/drafts.ts';
import { openText } from '../../../src/app/store/files.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';
import { button, show } from './page.tsx';

const SLIP = 'WALXUS/KZQVJB/OTTERM';
const field = (label) => screen.findByLabelText(label, {}, { timeout: 5000 });
const wordsRead = () =>
  screen.queryAllByRole('button', { name: /^Leave out/ }).map((chip) => chip.textContent.trim());
const paste = (target, data) =>
  fireEvent.paste(target, { clipboardData: { getData: (type) => data[type] ?? '', files: [] } });

async function start(place?, puzzle = puzzleOf('XXXX/XXXX')) {
  const page = await show(puzzle);
  if (place) {
    await act(async () => ({ make: draftFromText, open: openText })[place.name](page.tab.core, place.text));
    await screen.findByRole('textbox', { name: /^(Your words|Type or paste a grid)$/ }, { timeout: 20_000 });
  }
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
    await screen.findByRole('grid');
    expect([puzzle().title, puzzle().grid.tiles.slice(0, 6).join('')]).toEqual(['Coast', 'WALRUS']);
  });

  test.each(['Play', 'Change'])('in %s', async (mode) => {
    const { user, tab, puzzle } = await start(undefined, puzzleOf(SLIP, { targets: ['walrus', 'otter'] }));
    act(() => tab.setMode(mode.toLowerCase()));
    if (mode === 'Change') await field('Words to find');
    expect(await screen.findByText(/row 1, column 4 is X, not R/, {}, { timeout: 5000 })).toBeVisible();
    await mend(user);
    expect(puzzle().grid.tiles[3]).toBe('R');
    await waitFor(() => expect(screen.queryByText(/is X, not R/)).toBeNull());
  });
});

test('Change reads a pasted list, and removes a typed line that is no word', async () => {
  const { user, tab, puzzle } = await start();
  const words = () => puzzle().targets.map(({ text }) => text);
  act(() => tab.setMode('change'));
  paste(await field('Words to find'), { 'text/plain': 'Pond life\n1. otter\n2. heron' });
  expect(words()).toEqual(['otter', 'heron']);
  await user.click(screen.getByText(/^Headings and the like/));
  await user.click(button('Take back Pond life'));
  expect(words()).toEqual(['Pond life', 'otter', 'heron']);
  fireEvent.change(await field('Words to find'), { target: { value: 'otter\ng0ldfinch\nheron' } });
  await user.click(button('Remove line 2'));
  expect(await field('Words to find')).toHaveValue('otter\nheron');
});

describe('Open', () => {
  const BOX = 'Type or paste a grid';

  test('keeps what is typed and corrected until it is played, and plays it as one game', async () => {
    const { user, tab, go, press } = await start();
    await go({ name: 'open' });
    await user.type(await field(BOX), 'CAT{Enter}DOG{Enter}HEN{Enter}{Enter}cat, dog');
    await press('Leave out dog');
    const { route } = tab.get().view;
    expect(tab.addresses.slice(-2)).toEqual(['#/play', `#/open/${route.id}`]);
    expect(
      tab.browser.rows.get(JSON.stringify([OPEN_DRAFT.name, route.id])).value.corrections.thrownOut,
    ).toEqual(['dog']);

    await go({ name: 'play' });
    await go({ name: 'open' });
    await waitFor(() => expect(wordsRead()).toEqual(['cat']));
    await press('Play this puzzle');
    await screen.findByRole('grid');
    const { id } = tab.get().play.game;
    await go({ name: 'open' });
    expect(await field(BOX)).toHaveValue('');
    await go(route);
    await press('Play this puzzle');
    await screen.findByRole('grid');
    expect(tab.get().play.game.id).toBe(id);
  });

  test('reads 17 letters with a QU as 16 dice', async () => {
    const { press, puzzle } = await start({ name: 'open', text: 'TEQUISARNELODPITM' });
    await press('Play this puzzle');
    await waitFor(() => expect(puzzle().grid).toEqual(gridOf('T E Qu I/S A R N/E L O D/P I T M')));
  });

  test.each(['open', 'picture'])('says so when an address under %s names nothing', async (name) => {
    await (await start()).go({ name, id: 'gone' });
    expect(await screen.findByText(/look in Recently deleted/, {}, { timeout: 10_000 })).toBeVisible();
  });
});
