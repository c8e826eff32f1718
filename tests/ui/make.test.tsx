import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { parseLink } from '../../src/formats/link.ts';
import { createTarget } from '../../src/puzzle/puzzle.ts';
import { publicAddress } from '../../src/ui/print/public-address.ts';
import { FORTY_WORDS } from '../browser/puzzles.ts';
import { runHere } from '../fake-platform.ts';
import { puzzleOf } from '../helpers.ts';
import { button, show } from './page.tsx';

const PATIENT = { timeout: 20_000 };
const field = (name, role = 'textbox') => screen.getByRole(role, { name });
const preview = () => screen.getByRole('img', { name: /^Print preview/ }).textContent;
const dialog = () => screen.getByRole('dialog');

/** A page whose PDFs are not written: `printed` holds what each was asked to hold. */
async function start() {
  const printed = [];
  const run = (name, input, options) =>
    name === 'pdf' ? Promise.resolve(printed.push(input) && new Uint8Array()) : runHere(name, input, options);
  const page = await show(puzzleOf('TEA/RSN'), { run });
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
});

test('clues are filled in, take the place of the words, and can be taken out', async () => {
  const { press, open, ready } = await start();
  await open('make', 'pebble\nmeadow = Where cows graze\nxyzzy');
  await press('Fill in clues');
  await screen.findByText(/1 clue came from the dictionary.*none to suit: xyzzy/, {}, PATIENT);
  await ready();
  expect(preview()).toMatch(/rock.*Where cows graze/s);
  expect(preview()).not.toMatch(/pebble|meadow|xyzzy/);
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
  await press('Move Week 9 down');
  expect(gridsOf(await download())).toEqual(gridsOf(first).toReversed());
});
