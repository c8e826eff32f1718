import { act, cleanup, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { parseLink } from '../../../src/core/puzzle/file/link.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { publicAddress } from '../../../src/app/screens/print/public-address.ts';
import { FORTY_WORDS } from '../../browser/puzzles.ts';
import { openTab, runHere } from '../fake-platform.ts';
import { puzzleOf } from '../../helpers.ts';
import { button, show } from './page.tsx';

const PATIENT = { timeout: 20_000 };
const field = (name, role = 'textbox') => screen.getByRole(role, { name });
const preview = () => screen.getByRole('img', { name: /^Print preview/ }).textContent;
const dialog = () => screen.getByRole('dialog');

/** A page whose PDFs are not written: `printed` holds what each was asked to hold. */
async function start(options = {}) {
  const printed = [];
  const run = (name, input, options) =>
    name === 'pdf' ? Promise.resolve(printed.push(input) && new Uint8Array()) : runHere(name, input, options);
  const page = await show(puzzleOf('TEA/RSN'), { run, ...options });
  const ready = () =>
    waitFor(() => expect(button('Download PDF')).toHaveAttribute('aria-disabled', 'false'), PATIENT);
  return {
    ...page,
    ready,
    inHand: () => page.tab.get().play.game.puzzle,
    async open(name, text?) {
      act(() => page.tab.showDialog({ name, text }));
      await screen.findByRole('button', { name: 'Download PDF' }, PATIENT);
    },
    async download() {
      await ready();
      await page.press('Download PDF');
      await ready();
      return printed.at(-1);
    },
  };
}

const gridsOf = ({ sheets }) => sheets.map(({ puzzle }) => puzzle.grid.tiles.join(''));

test('a made puzzle keeps its recipe, options and class set, and its printed version outlives a change of words', async () => {
  const { tab, user, press, open, download, ready, inHand } = await start();
  await open('make', FORTY_WORDS.slice(0, 24).join('\n'));
  await user.click(field(/^Pick some/, 'checkbox'));
  await user.click(field('Large print', 'checkbox'));
  await press('Class set: different grids: more');
  const first = await download();
  expect(first.sheets.map(({ number, solution }) => [number, solution.answers.length])).toEqual([
    [1, 20],
    [2, 20],
  ]);
  await press('Play it');
  const { grid } = inHand();

  await open('print');
  expect(await download()).toEqual(first);
  await press('Reopen in Make');
  expect(await screen.findByRole('textbox', { name: 'Your words' })).toHaveValue(
    FORTY_WORDS.slice(0, 24).join('\n'),
  );
  expect(field('Words to pick', 'spinbutton')).toHaveValue(20);
  await ready();
  await press('Play it');
  expect(inHand().grid).toEqual(grid);

  act(() => {
    tab.setMode('change');
    tab.edit({ ...inHand(), targets: inHand().targets.slice(2) });
  });
  await open('print');
  await user.selectOptions(
    field('Version', 'combobox'),
    screen.getByRole('option', { name: /20 words, 2 grids/ }),
  );
  await user.click(field('Answer key', 'radio'));
  const keys = await download();
  expect([gridsOf(keys), keys.options.pages]).toEqual([gridsOf(first), 'key']);
  await press('Reopen in Make');
  expect(await screen.findByRole('textbox', { name: 'Your words' })).toHaveValue(
    FORTY_WORDS.slice(0, 24).join('\n'),
  );
});

test('clues are filled in, take the place of the words, and can be taken out', async () => {
  const { press, open, ready } = await start();
  await open('make', 'pebble\nmeadow = Where cows graze\nxyzzy');
  await press('Fill in clues');
  await screen.findByText(/1 clue came from the dictionary.*none to suit: xyzzy/, {}, PATIENT);
  await ready();
  expect(preview()).toMatch(/rock.*Where cows graze/s);
  expect(preview()).not.toMatch(/pebble|meadow|xyzzy/);
  expect(screen.queryByRole('button', { name: 'Fill in clues' })).toBeNull();
  await press('Take them out');
  expect(field('Your words')).toHaveValue('pebble\nmeadow = Where cows graze\nxyzzy');
});

test('the foot leads to the warnings, and says beforehand that a script needs Print', async () => {
  const { press, open } = await start();
  await open('make', 'שלום\nכלב');
  await screen.findByText(/Print gives a PDF in any script/, {}, PATIENT);
  expect(button('Download PDF')).toHaveAttribute('aria-disabled', 'true');
  await press('Read 1 warning');
  expect(document.activeElement).toHaveTextContent(/^The grid was not checked/);
});

test('a mosaic names the words that clash, and is played once they are mended', async () => {
  const { user, press, open, ready, inHand } = await start();
  await open('make', 'woodland, badger, acorn, beech, fungus, nettle, corn');
  await user.click(field('Mosaic', 'radio'));
  expect(await within(dialog()).findByRole('alert', {}, PATIENT)).toHaveTextContent(
    '"corn" can be traced in "acorn"',
  );
  await user.type(field('Your words'), '{Backspace>4/}moss');
  await user.type(field('Clue to the theme'), 'Under the trees');
  await ready();
  await press('Play it');
  expect(inHand()).toMatchObject({ kind: 'mosaic', description: 'Under the trees' });
  expect(inHand().targets[0]).toEqual(createTarget('woodland', '', true));
});

test('Share has a QR code where another device could open it', async () => {
  const { press } = await start();
  vi.stubGlobal('location', new URL('https://puzzles.example.org/play/'));
  await press('Share');
  expect(await screen.findByRole('img', { name: 'QR code of the link' }, PATIENT)).toBeVisible();
  vi.unstubAllGlobals();
});

test('a QR code is offered only at a public address, and opens each sheet’s own grid', async () => {
  for (const host of ['localhost:80', '127.0.0.1', '192.168.1.4', '[::1]', 'school.local', 'staffroom'])
    expect(publicAddress(new URL(`http://${host}/`))).toBeNull();
  const { user, open, download } = await start();
  vi.stubGlobal('location', new URL('https://puzzles.example.org/play/?a#b'));
  await open('make', 'otter = It swims\nvole = It digs');
  await user.click(field('QR code to play it', 'checkbox'));
  await user.click(field(/^Three levels/, 'checkbox'));
  const { sheets } = await download();
  vi.unstubAllGlobals();
  expect(sheets).toHaveLength(3);
  for (const { link, puzzle } of sheets) {
    const [address, fragment] = link.split('#');
    expect([address, await parseLink(fragment)]).toEqual(['https://puzzles.example.org/play/', puzzle]);
  }
});

test('a book takes files in order of name, names one that is no list, and survives Escape', async () => {
  const { user, press, open, download } = await start();
  await open('make');
  await user.click(field('Book', 'radio'));
  const files = { 'week 10.txt': 'otter\nvole', 'week 9.txt': 'heron\nstoat', 'sums.txt': '12\n34' };
  await user.upload(
    dialog().querySelector('input[multiple]'),
    Object.entries(files).map(([name, text]) => new File([text], name)),
  );
  await screen.findByText('sums.txt: It gave no words, and was not added.', {}, PATIENT);
  await press('Close');
  await open('make');
  const titles = ({ sheets }) => sheets.map(({ puzzle }) => puzzle.title);
  const first = await download();
  expect(titles(first)).toEqual(['Week 9', 'Week 10']);
  await press('Empty the book');
  await press('Close');
  await open('make');
  await press('Put the 2 puzzles back');
  await user.dblClick(button('Remove Week 9'));
  await press('Remove Week 10');
  await press('Put “Week 10” back');
  await press('Put “Week 9” back');
  await press('Move Week 9 down');
  expect(gridsOf(await download())).toEqual(gridsOf(first).toReversed());
});

test('filling in clues loses no word, though a name without one looks like a heading', async () => {
  const { press, open, download } = await start();
  await open('make', 'pebble\nmeadow\nXyzzy\nkettle\npillow\nladder');
  await press('Fill in clues');
  await screen.findByText(/none to suit: Xyzzy/, {}, PATIENT);
  expect((await download()).sheets[0].solution.answers).toHaveLength(6);
});

test('a class set outlives a printing at three levels', async () => {
  const { user, press, open, download } = await start();
  await open('make', 'otter\nvole\nheron');
  await press('Class set: different grids: more');
  const set = await download();
  await user.click(field(/^Three levels/, 'checkbox'));
  await press('Close');
  await open('make');
  await user.click(field(/^Three levels/, 'checkbox'));
  expect(gridsOf(await download())).toEqual(gridsOf(set));
  await user.click(field(/^Three levels/, 'checkbox'));
  await download();
  await press('Play it');
  await open('print');
  await user.selectOptions(field('Version', 'combobox'), screen.getByRole('option', { name: /2 grids/ }));
  expect(gridsOf(await download())).toEqual(gridsOf(set));
});

test('a book gives each list its own puzzle, style and language, and outlives a reload and a backup', async () => {
  const { tab, user, press, open, download, ready } = await start();
  await open('make', 'badger\nsquirrel');
  await user.selectOptions(field('Show the list as', 'combobox'), 'Scrambled words');
  await download();
  await press('Close');
  await open('make');
  await user.click(field('Book', 'radio'));
  await user.selectOptions(field('Themes and saved puzzles', 'combobox'), 'Word search');
  await press('Add');
  const files = {
    'a term.txt': 'Week 1\ncat\ndog\nhen\n\nWeek 2\nrain\nsnow\nwind',
    'body.txt': 'tongue = You taste with it\nelbow = A bend in your arm',
    'pets.txt': 'кошка\nсобака',
  };
  await user.upload(
    dialog().querySelector('input[multiple]'),
    Object.entries(files).map(([name, text]) => new File([text], name)),
  );
  await screen.findByText('“Pets” may be in Russian.', {}, PATIENT);
  await press('Use Russian');
  const book = await download();
  expect(book.sheets.map(({ puzzle, list }) => [puzzle.title, puzzle.language, list])).toEqual([
    ['Word search', 'en', 'scrambled'],
    ['Week 1', 'en', null],
    ['Week 2', 'en', null],
    ['Body', 'en', 'clues'],
    ['Pets', 'ru', null],
  ]);
  await user.selectOptions(field('Show the list as', 'combobox'), 'Clues');
  await ready();
  expect(dialog()).toHaveTextContent('Week 1: No word has a clue');

  await tab.exportBackup();
  const elsewhere = openTab();
  const backup = new Blob([tab.downloads.at(-1).text]);
  expect((await elsewhere.importBackup(backup)).book).toBe('taken');
  expect((await elsewhere.importBackup(backup)).book).toBe('same');
  for (const { storage } of [tab, elsewhere]) {
    cleanup();
    const later = await start({ storage });
    await later.open('make');
    await later.user.click(field('Book', 'radio'));
    expect(gridsOf(await later.download())).toEqual(gridsOf(book));
  }
});
