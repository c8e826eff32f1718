import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { formatLink } from '../../../src/core/puzzle/file/link.ts';
import { formatPuzzle } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { selectPuzzle } from '../../../src/app/store/selectors.ts';
import { readPaste } from '../../../src/app/screens/change/read-paste.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';
import { show } from './page.tsx';

const BOARD = 'XXXX/XXXX/XXXX/XXXX';
const SEARCH = [
  'KOTTERVB',
  'ZQWXJMPL',
  'BNVCXZKH',
  'GHJKLPWD',
  'MXZBVTRF',
  'PLKJHGDS',
  'WRTPSDFG',
  'CVBNMZXK',
];
const SHARED = puzzleOf('OWL/XYZ', { title: 'Shared', targets: ['owl'] });
const STUCK = /Which word are you stuck on/;

const field = (label) => screen.getByLabelText(label);

async function start(rows = BOARD) {
  const page = await show(puzzleOf(rows));
  const { tab, user } = page;
  return {
    ...page,
    puzzle: () => selectPuzzle(tab.get()),
    async change() {
      await user.click(screen.getByRole('radio', { name: 'Change' }));
      await screen.findByRole('region', { name: 'Puzzle' });
    },
    async openBox() {
      await page.go({ name: 'open' });
      return screen.findByLabelText(/^Type or paste a grid/);
    },
  };
}

describe('typing in Change', () => {
  test.each([
    ['teQuisarnelodpitm', 'T E Qu I/SARN/ELOD/PITM'],
    ['teisarnelodpitmQu', 'TEIS/ARNE/LODP/I T M Qu'],
    ['IRAQUIZXquiz', 'IRAQ/UIZX/QUIZ/XXXX'],
    ['Q u', 'QUXX/XXXX/XXXX/XXXX'],
    ['aQ{ArrowRight}u', 'AQXU/XXXX/XXXX/XXXX'],
    ['abc{Backspace}{Backspace}', 'A..X/XXXX/XXXX/XXXX'],
    ['a b {Backspace}', 'A.XX/XXXX/XXXX/XXXX'],
    ['ab{ArrowRight}{ArrowLeft}{Backspace}', 'AB.X/XXXX/XXXX/XXXX'],
  ])('%s', async (keys, rows) => {
    const { change, click, user, puzzle } = await start();
    await change();
    await click(0);
    await user.keyboard(keys);
    expect(puzzle().grid).toEqual(gridOf(rows));
  });

  test('Backspace erases the cell that was clicked, even where typing had left the cursor', async () => {
    const { change, click, user, puzzle } = await start('CAT/DOG');
    await change();
    await click(4);
    await user.keyboard('{Backspace}');
    await click(0);
    await user.keyboard('b');
    await click(1);
    await user.keyboard('{Backspace}');
    expect(puzzle().grid).toEqual(gridOf('B.T/D.G'));
  });

  test.each(['Make it Qu', 'Qu'])('a lone Q becomes Qu by the button %s', async (name) => {
    const { change, click, user, press, puzzle } = await start('CAT/DOG');
    await change();
    await click(1);
    await user.keyboard('q');
    await press(name);
    expect(puzzle().grid).toEqual(gridOf('C Qu T/DOG'));
  });
});

describe('pasting in Change', () => {
  test.each([
    ['teisarnelodpitmc', BOARD, 5, 'TEIS/ARNE/LODP/ITMC'],
    ['teQuisarnelodpitm', 'XX/XX', 0, 'T E Qu I/SARN/ELOD/PITM'],
    ['PERS LATG SINE TERS', BOARD, 0, 'PERS/LATG/SINE/TERS'],
    ['t e i s\na r n e\nl o d p\ni t m c', BOARD, 5, 'TEIS/ARNE/LODP/ITMC'],
    ['catdogowl', 'XXX/XXX/XXX', 0, 'CAT/DOG/OWL'],
    ['teisarnelodpitmc', 'XXXXXXXXXXXXXXXX/XXXXXXXXXXXXXXXX', 16, 'XXXXXXXXXXXXXXXX/TEISARNELODPITMC'],
    ['a', 'XX/XX', 1, 'XA/XX'],
    ['aQu', 'XX/XX', 0, 'A Qu/XX'],
    ['ab\ncd', 'XXX/XXX/XXX', 4, 'XXX/XAB/XCD'],
    ['c a t\nd o', 'XXX/XXX', 0, 'CAT/DOX'],
    ['a\t\tb\n\tc\td\n', 'XXX/XXX', 0, 'A.B/.CD'],
  ])('%j over %s at cell %i', (text, before, cursor, after) => {
    expect(readPaste(text, gridOf(before), cursor)?.grid).toEqual(gridOf(after));
  });

  test('a grid with its words is left to Open', () => {
    expect(readPaste('C A T\nD O G\ncat, dog', gridOf(BOARD), 0)).toBeNull();
  });
});

describe('a large bare grid', () => {
  test('in Open, asks for a word and runs straight', async () => {
    const { user, press, puzzle } = await start();
    await user.paste(SEARCH.join('\n'));
    await user.type(await screen.findByLabelText(STUCK, {}, { timeout: 5000 }), 'otter');
    await press('Play this puzzle');
    expect(puzzle()).toMatchObject({ rules: { paths: 'straight' }, targets: [{ text: 'otter' }] });
  });

  test.each([
    [[], 'straight'],
    [[/Let words bend/], 'crooked'],
  ])('in Open with no word, after %s, is %s', async (presses, paths) => {
    const { user, press, puzzle } = await start();
    await user.paste(SEARCH.join('\n'));
    await screen.findByLabelText(STUCK);
    for (const name of [...presses, 'Play this puzzle']) await press(name);
    expect(puzzle()).toMatchObject({ grid: { width: 8 }, rules: { paths } });
  });

  test('in Change, runs straight, and takes only a word that is there', async () => {
    const { change, user, puzzle } = await start();
    await change();
    await user.paste(SEARCH.join('\n'));
    expect(puzzle()).toMatchObject({ grid: gridOf(SEARCH.join('/')), rules: { paths: 'straight' } });
    await user.type(field(STUCK), 'tow{Enter}');
    expect(await screen.findByRole('alert')).toHaveTextContent('Not in the grid in a straight line: tow');
    await user.clear(field(STUCK));
    await user.type(field(STUCK), 'otter{Enter}');
    await waitFor(() => expect(puzzle().targets).toMatchObject([{ text: 'otter' }]));
  });

  test('in Play, names the word that it found, and asks for another', async () => {
    const { tab, user, puzzle } = await start();
    await act(() => tab.openFile(new File([SEARCH.join('\n')], 'grid.txt')));
    await user.type(await screen.findByLabelText(STUCK), 'otter{Enter}');
    await screen.findByText('The grid has OTTER. Hint gives a clue, and Solve shows where.');
    await user.type(field('Stuck on another?'), 'ret{Enter}');
    await waitFor(() => expect(puzzle().targets).toMatchObject([{ text: 'otter' }, { text: 'ret' }]));
  });

  test('opened with a word that it lacks, says so where it asks for another', async () => {
    const { tab } = await start();
    act(() => tab.openPuzzle(puzzleOf(SEARCH.join('/'), { targets: ['tow'], rules: { paths: 'straight' } })));
    expect(await screen.findByText('Not in the grid in a straight line: tow')).toBeVisible();
  });

  test.each([
    [['otter'], 1],
    [['otter', 'ret', 'tot'], 0],
  ])('opened with the words %s, has %i fields for another', async (targets, count) => {
    const { tab } = await start();
    await act(() => tab.openFile(new File([SEARCH.join('\n')], 'grid.txt')));
    await screen.findByLabelText(STUCK);
    act(() => tab.openPuzzle(puzzleOf(SEARCH.join('/'), { targets, rules: { paths: 'straight' } })));
    expect(screen.queryAllByLabelText('Stuck on another?')).toHaveLength(count);
  });

  test.each([
    ['bare', SEARCH.join('\n'), 'straight'],
    ['with rules', `paths: crooked\n${SEARCH.join('\n')}`, 'crooked'],
    ['saved by Wordtrail', formatPuzzle(puzzleOf(SEARCH.join('/'))), 'crooked'],
    ['of dice size', SEARCH.slice(0, 4).join('\n'), 'crooked'],
  ])('in a file, %s, opens at once', async (_, text, paths) => {
    const { tab, puzzle } = await start();
    await act(() => tab.openFile(new File([text], 'grid.txt')));
    expect(puzzle()).toMatchObject({ grid: { width: 8 }, rules: { paths } });
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});

describe('a share link', async () => {
  const fragment = await formatLink(SHARED);
  const address = `https://example.org/game/#${fragment}`;

  test.each([
    ['pasted in Play', ({ user }) => user.paste(`Try this one!\n<${address}>.`)],
    ['pasted in Change', async ({ change, user }) => (await change(), user.paste(`#${fragment}`))],
    ['pasted in Open', async ({ openBox, user }) => (await user.click(await openBox()), user.paste(address))],
    [
      'typed in Open',
      async ({ openBox, press }) => (
        fireEvent.change(await openBox(), { target: { value: fragment } }),
        press('Open this link')
      ),
    ],
    ['dropped', () => fireEvent.drop(document.body, { dataTransfer: { files: [], getData: () => address } })],
    ['in a file', ({ tab }) => tab.openFile(new File([`[InternetShortcut]\nURL=${address}\n`], 'a.url'))],
  ])('opens when %s', async (_, give) => {
    const page = await start();
    await give(page);
    await waitFor(() => expect(page.puzzle()).toEqual(SHARED));
    await screen.findByRole('grid');
    expect(await page.openBox()).toHaveValue('');
  });

  test('says when it has been cut', async () => {
    const { openBox, press } = await start();
    fireEvent.change(await openBox(), { target: { value: address.slice(0, -5) } });
    await press('Open this link');
    expect(await screen.findByRole('alert')).toHaveTextContent('cut short');
  });

  test('in the description of a puzzle file is only text', async () => {
    const { tab, puzzle } = await start();
    const text = formatPuzzle(puzzleOf('CAT', { title: 'Mine', description: `Next: ${address}` }));
    await act(() => tab.openFile(new File([text], 'mine.txt')));
    expect(puzzle().title).toBe('Mine');
  });
});

test('what is typed in Open is not used if the player cancels to keep unsaved edits', async () => {
  const { tab, openBox, user, press, puzzle, go } = await start();
  act(() => tab.edit({ ...puzzle(), title: 'Edited' }));
  await user.type(await openBox(), 'c a t{Enter}d o g');
  await press('Play this puzzle');
  await user.click(await screen.findByRole('button', { name: 'Cancel' }));
  await go({ name: 'play' });
  expect(await openBox()).toHaveValue('c a t\nd o g');
});
