import { expect, test } from 'vitest';
import { GAME } from '../../../src/app/shelf/play-kinds.ts';
import { exportBackup, importBackup } from '../../../src/app/store/backups.ts';
import { plainOptions } from '../../../src/app/store/drafts.ts';
import { discardEdits, restartStoredGame } from '../../../src/app/store/games.ts';
import { filePaperwork } from '../../../src/app/store/paperwork.ts';
import { createGame } from '../../../src/core/game/game.ts';
import { readSetup, readVersions } from '../../../src/make/recipes/paperwork.ts';
import { puzzleOf } from '../../helpers.ts';
import { openTab, settled } from '../fake-platform.ts';

const puzzle = puzzleOf('CAT/DOG', { title: 'Pets', targets: ['cat', 'dog'] });

async function paperworkIn({ shelf }) {
  const { setup, printed } = (await shelf.get(GAME, 'pets')).value.game.paperwork;
  const titles = readVersions(printed).map((version) => version.puzzle.title);
  return { paper: readSetup(setup).options.paper, printed: titles.sort() };
}

/** Each title makes another version. */
function print({ core, get, clock }, title, paper = 'a4') {
  const options = { ...plainOptions(core), paper };
  clock.now += 1_000;
  return filePaperwork(
    core,
    get().play.game.id,
    { options },
    { puzzle: { ...puzzle, title }, options, grids: [] },
  );
}

async function printedTab(origin = 'own') {
  const tab = openTab();
  tab.core.switchTo({ game: createGame('pets', origin, puzzle) });
  await print(tab, 'Monday');
  return tab;
}

test('a bundled puzzle that was printed is kept, through a restart too', async () => {
  const tab = await printedTab('bundled');
  await restartStoredGame(tab.core, 'pets');
  expect(await paperworkIn(await tab.reload())).toEqual({ paper: 'a4', printed: ['Monday'] });
});

test('what two tabs print is all kept, with the later setup', async () => {
  const one = await printedTab();
  const two = openTab({ browser: one.browser, clock: one.clock });
  two.core.switchTo({ game: (await two.shelf.get(GAME, 'pets')).value.game });
  await Promise.all([print(one, 'Tuesday'), print(two, 'Friday', 'letter')]);
  await settled();
  for (const tab of [one, two])
    expect(await paperworkIn(tab)).toEqual({ paper: 'letter', printed: ['Friday', 'Monday', 'Tuesday'] });
});

test('a backup carries it, and importing adds to what is here', async () => {
  const [home, school] = [await printedTab(), await printedTab()];
  await print(school, 'Friday', 'letter');
  await exportBackup(home.core);
  const [backup, fresh] = [new Blob([home.downloads[0].text]), openTab()];
  for (const tab of [fresh, school, school]) await importBackup(tab.core, backup);
  expect(await paperworkIn(fresh)).toEqual({ paper: 'a4', printed: ['Monday'] });
  expect(await paperworkIn(school)).toEqual({ paper: 'letter', printed: ['Friday', 'Monday'] });
});

test('what was printed from an edit outlives the edit', async () => {
  const tab = await printedTab('bundled');
  tab.setMode('change');
  tab.edit({ ...puzzle, targets: puzzle.targets.slice(1) });
  await print(tab, 'Edited');
  await discardEdits(tab.core);
  expect((await paperworkIn(tab)).printed).toEqual(['Edited', 'Monday']);
});
