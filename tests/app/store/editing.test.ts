import { describe, expect, test } from 'vitest';
import { pasteRows, setTile } from '../../../src/core/game/edit.ts';
import { DEFAULT_SETTINGS } from '../../../src/core/game/settings.ts';
import { fillEmptyCells } from '../../../src/app/screens/change/fill-empty-cells.ts';
import { openTab, playing } from '../fake-platform.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';

async function changing(rows, ...words) {
  const tab = await playing(puzzleOf(rows));
  words.forEach(tab.enter);
  tab.setMode('change');
  const puzzle = () => tab.get().play.game.puzzle;
  return { ...tab, puzzle, change: (part, field?) => tab.edit({ ...puzzle(), ...part }, field) };
}

test('resizing loses no letter, even by way of a smaller grid', async () => {
  const tab = await changing('CAT/DOG', 'dog');
  tab.resize(1, 2);
  tab.resize(3, 4);
  expect(tab.puzzle().grid).toEqual(gridOf('CAT./DOG./....'));
  expect(tab.get().play.game.found).toMatchObject([{ word: 'DOG', path: [4, 5, 6] }]);
});

test('pasted rows go in at the cursor and grow the grid', () => {
  expect(pasteRows(gridOf('AB/CD'), 3, [['X', 'Y'], ['Z']])).toEqual(gridOf('AB./CXY/.Z.'));
});

test('a found word keeps any path that remains, and comes back with Undo', async () => {
  const tab = await changing('CATAC', 'cat');
  tab.change({ grid: gridOf('XATAC') });
  expect(tab.get().play.game.found).toMatchObject([{ word: 'CAT', path: [4, 3, 2] }]);
  tab.change({ grid: gridOf('XA.AC') });
  expect(tab.words()).toEqual([]);
  tab.undo();
  expect(tab.words()).toEqual(['CAT']);
});

test('Play and Change have separate histories', async () => {
  const tab = await changing('CAT/DOG', 'cat');
  tab.change({ grid: gridOf('CAT/DIG') });
  tab.setMode('play');
  tab.undo();
  expect([tab.words(), tab.puzzle().grid]).toEqual([[], gridOf('CAT/DIG')]);
  tab.setMode('change');
  tab.undo();
  expect(tab.puzzle().grid).toEqual(gridOf('CAT/DOG'));
});

test('a run of typing in one field is one step', async () => {
  const tab = await changing('CAT');
  for (const title of ['P', 'Pe', 'Pets']) tab.change({ title }, 'title');
  tab.undo();
  expect(tab.puzzle().title).toBe('');
});

test('filling touches only the empty cells', async () => {
  const tab = await changing('CA./#..');
  await fillEmptyCells(tab.store);
  expect(tab.puzzle().grid.tiles.join(' ')).toMatch(/^C A [A-Z]+ # [A-Z]+ [A-Z]+$/);
});

test('editing a bundled puzzle edits a copy', () => {
  const tab = openTab();
  tab.openBundled('bundled-pets', puzzleOf('CAT/DOG', { targets: ['cat', 'dog'] }));
  tab.click(0, 2);
  tab.edit({ ...tab.get().play.game.puzzle, title: 'Mine' });
  expect(
    tab
      .listGames()
      .map(({ game }) => [game.origin, game.puzzle.title, game.found.length])
      .sort((a, b) => a[0].localeCompare(b[0])),
  ).toEqual([
    ['bundled', '', 1],
    ['own', 'Mine', 1],
  ]);
});

const kept = (tab) =>
  openTab({ storage: tab.storage })
    .listGames()
    .map(({ game }) => `${game.puzzle.grid.tiles.join('')} ${game.found.map(({ word }) => word).join()}`)
    .sort();

test('typing another board over a game leaves that game under Puzzles, once', async () => {
  const tab = await changing('CAT/DOG', 'cat', 'dog');
  for (const [cell, tile] of [...'DOGHEN'].entries())
    tab.change({ grid: setTile(tab.puzzle().grid, cell, tile) });
  expect(kept(tab)).toEqual(['CATDOG CAT,DOG', 'DOGHEN DOG']);
});

test('a new title needs no copy', async () => {
  const tab = await changing('CAT', 'cat');
  tab.change({ title: 'Pets' });
  expect(kept(tab)).toEqual(['CAT CAT']);
});

describe('a stray key in a timed round', () => {
  async function strayKey() {
    const tab = openTab();
    await tab.roll({ ...DEFAULT_SETTINGS.board, quality: 'rolled', clock: 3 });
    const { game } = tab.get().play;
    tab.setMode('change');
    tab.edit({ ...game.puzzle, grid: setTile(game.puzzle.grid, 0, 'Ж') });
    tab.clock.now += 10_000;
    return { tab, game };
  }

  test('is undone, with the time that it took, and leaves no copy', async () => {
    const { tab, game } = await strayKey();
    tab.undo();
    expect(tab.get().play.game).toEqual({ ...game, playedMs: 10_000 });
    expect(tab.listGames().map((saved) => saved.game)).toEqual([tab.get().play.game]);
  });

  test('otherwise leaves the round under Puzzles, marked because its board was on show', async () => {
    const { tab, game } = await strayKey();
    const left = openTab({ storage: tab.storage })
      .listGames()
      .find((saved) => saved.game.id === game.id);
    expect(left.game).toMatchObject({ round: game.round, puzzle: game.puzzle, help: { assisted: true } });
  });
});

describe('not saving', () => {
  test('puts a puzzle back as it was', async () => {
    const tab = await changing('CAT');
    tab.change({ grid: gridOf('COT') });
    tab.discardEdits();
    expect([kept(tab), tab.listDeleted()]).toEqual([['CAT '], []]);
  });

  test('removes a copy, and keeps any words found on it restorable', async () => {
    const tab = await changing('CAT', 'cat');
    tab.change({ grid: gridOf('COT') });
    tab.setMode('play');
    await tab.solved();
    tab.enter('cot');
    tab.discardEdits();
    expect(kept(tab)).toEqual(['CAT CAT']);
    tab.restore(tab.listDeleted()[0].key);
    expect(kept(tab)).toEqual(['CAT CAT', 'COT COT']);
  });
});

test('a bad file leaves the game in hand untouched', async () => {
  const tab = await changing('CAT', 'cat');
  const { puzzle, found } = tab.get().play.game;
  await tab.openFile(new File(['{\\rtf1 A B}'], 'sheet.rtf'));
  expect(tab.get().screen.alert).toMatch(/^sheet.rtf was not opened.*not plain text/);
  await tab.openFile(new File(['A B C\nD E\nF G H\n'], 'short.txt'));
  expect(tab.get().screen.dialog).toMatchObject({ name: 'open', source: 'short.txt' });
  expect(tab.get().play.game).toMatchObject({ puzzle, found });
});
