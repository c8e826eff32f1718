import { expect, test } from 'vitest';
import { createGame } from '../../../src/core/game/game.ts';
import { exportBackup, importBackup } from '../../../src/app/store/backups.ts';
import { createLibrary } from '../../../src/app/store/library.ts';
import { openTab } from '../fake-platform.ts';
import { puzzleOf } from '../../helpers.ts';

const puzzle = puzzleOf('CAT/DOG', { title: 'Pets', targets: ['cat', 'dog'] });
const libraryOf = (tab) => createLibrary(tab.store.core);
const paperworkIn = (tab) =>
  libraryOf(tab)
    .listGames()
    .find(({ game }) => game.id === 'pets')?.game.paperwork;
const file = (tab, paperwork) => libraryOf(tab).alter('pets', (game) => ({ ...game, paperwork }));

function printedTab(origin = 'own') {
  const tab = openTab();
  tab.openGame(createGame('pets', origin, puzzle));
  file(tab, { setup: 'first', printed: ['monday'] });
  return tab;
}

test('a bundled puzzle that was printed is kept, through a restart too', () => {
  const tab = printedTab('bundled');
  libraryOf(tab).restart('pets');
  tab.startAfresh();
  expect(paperworkIn(openTab({ storage: tab.storage }))).toEqual({ setup: 'first', printed: ['monday'] });
});

test('what two tabs print is all kept, with the setup that was changed', () => {
  const one = printedTab();
  const two = openTab({ storage: one.storage });
  two.openGame(createGame('pets', 'own', puzzle));
  file(one, { setup: 'second', printed: ['monday', 'tuesday'] });
  file(two, { setup: 'first', printed: ['monday', 'friday'] });
  one.refresh();
  for (const tab of [one, two])
    expect(tab.get().play.game.paperwork).toEqual({
      setup: 'second',
      printed: ['monday', 'tuesday', 'friday'],
    });
});

test('a backup carries it, and importing adds to what is here', async () => {
  const [home, school] = [printedTab(), printedTab()];
  file(school, { setup: 'other', printed: ['friday'] });
  await exportBackup(home.store.core);
  const [backup, fresh] = [new Blob([home.downloads[0].text]), openTab()];
  for (const tab of [fresh, school, school]) await importBackup(tab.store.core, backup);
  expect(paperworkIn(fresh)).toEqual({ setup: 'first', printed: ['monday'] });
  expect(paperworkIn(school)).toEqual({ setup: 'other', printed: ['friday', 'monday'] });
});

test('what was printed from an edit outlives the edit', () => {
  const tab = printedTab('bundled');
  tab.setMode('change');
  tab.edit({ ...puzzle, targets: puzzle.targets.slice(1) });
  const { id } = tab.get().play.game;
  libraryOf(tab).alter(id, (game) => ({
    ...game,
    paperwork: { setup: 'first', printed: ['monday', 'edited'] },
  }));
  libraryOf(tab).discardEdits();
  expect(paperworkIn(tab).printed).toEqual(['monday', 'edited']);
});
