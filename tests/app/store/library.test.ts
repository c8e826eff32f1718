import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/core/game/settings.ts';
import { selectGoal } from '../../../src/app/store/selectors.ts';
import { describeImport } from '../../../src/app/screens/puzzles/ImportNews.tsx';
import { createStorage, openTab, playing } from '../fake-platform.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';

const DAY_MS = 86_400_000;
const PETS = puzzleOf('CAT/DOG/HEN', { title: 'Pets', targets: ['cat', 'dog', 'hen'] });
const BIRDS = puzzleOf('OWL', { title: 'Birds', targets: ['owl'] });

const idOf = (tab) => tab.get().play.game.id;
const cards = (tab) =>
  tab
    .listGames()
    .filter(({ game }) => game.origin !== 'rolled')
    .map(({ game }) => [game.puzzle.title, ...game.found.map(({ word }) => word)].join(' '))
    .sort();

async function petsPutDown() {
  const tab = await playing(PETS);
  tab.click(0, 2);
  const id = idOf(tab);
  const other = openTab({ storage: tab.storage, clock: tab.clock });
  tab.openPuzzle(BIRDS);
  return { tab, other, id };
}

describe('a deleted puzzle', () => {
  test('can be restored for 30 days, in any order and after a reload', async () => {
    const { tab, id } = await petsPutDown();
    tab.deleteGame(id);
    tab.clock.now += DAY_MS;
    tab.deleteGame(idOf(tab));
    tab.clock.now += 28.9 * DAY_MS;
    const later = openTab({ storage: tab.storage, clock: tab.clock });
    await later.tidy();
    expect(later.listDeleted().map(({ daysLeft }) => daysLeft)).toEqual([2, 1]);
    later.restore(later.listDeleted()[1].key);
    expect(cards(later)).toEqual(['Pets CAT']);
    tab.clock.now += 2 * DAY_MS;
    await later.tidy();
    expect([...tab.storage.items.keys()].filter((key) => key.includes('deleted'))).toEqual([]);
  });

  test.each(['deleteGame', 'restart'])('undoing %s keeps what another tab found meanwhile', async (act) => {
    const { tab, other, id } = await petsPutDown();
    const key = tab[act](id);
    other.click(3, 5);
    tab.restore(key);
    other.refresh();
    expect(other.words().sort()).toEqual(['CAT', 'DOG']);
  });

  test('stays deleted in a tab that only looks at it', async () => {
    const { tab, other, id } = await petsPutDown();
    tab.deleteGame(id);
    await other.solved();
    tab.clock.now += 5_000;
    other.pause();
    other.refresh();
    expect(cards(tab)).toEqual(['Birds']);
  });

  test('makes room for the game that was waiting, and can still be restored while the tab lasts', async () => {
    const { tab, id } = await petsPutDown();
    await tab.solved();
    tab.storage.quota = tab.storage.used();
    tab.click(0, 2);
    expect(tab.get().saving.trouble).toBe('full');
    const key = tab.deleteGame(id);
    expect([tab.get().saving.trouble, cards(openTab({ storage: tab.storage }))]).toEqual([
      null,
      ['Birds OWL'],
    ]);
    expect([tab.listDeleted()[0].inMemory, tab.restore(key)]).toEqual([true, false]);
    tab.storage.quota = Infinity;
    expect([tab.restore(key), cards(tab)]).toEqual([true, ['Birds OWL', 'Pets CAT']]);
  });
});

test('restarting the rolled board in hand keeps it', async () => {
  const tab = openTab();
  await tab.roll(DEFAULT_SETTINGS.board);
  await tab.solved();
  tab.drag(...selectGoal(tab.get()).needed[0].path);
  tab.restart(idOf(tab));
  tab.openPuzzle(BIRDS);
  expect(cards(tab)).toEqual(['Birds', 'Modern 4×4']);
});

describe('an import', () => {
  async function move(from, to) {
    await from.exportBackup();
    return describeImport(await to.importBackup(new Blob([from.downloads.at(-1).text])));
  }

  test('joins a new title and new words to the one puzzle, and keeps its date and tally', async () => {
    const [a, b] = [await playing(PETS), openTab()];
    b.clock.now += 9 * DAY_MS;
    a.click(0, 2);
    expect(await move(a, b)).toBe('Added 1 puzzle.');
    expect(await move(a, b)).toBe('1 puzzle was already here.');
    a.rename(idOf(a), 'Farm');
    expect(await move(a, b)).toMatch(/^Joined .* 1 puzzle\.$/);
    a.click(3, 5, 6, 8);
    expect(await move(a, b)).toMatch(/^Joined .* 1 puzzle\.$/);
    expect(cards(b)).toEqual(['Farm CAT DOG HEN']);
    expect(b.listGames().at(-1)).toMatchObject({ savedAt: a.clock.now, tally: { found: 3, total: 3 } });
  });

  test('joins words found on both sides, in the game in hand too', async () => {
    const [a, b] = [await playing(PETS), openTab()];
    await move(a, b);
    b.openGame(b.listGames().find(({ game }) => game.id === idOf(a)).game);
    a.click(0, 2);
    b.click(3, 5);
    await move(a, b);
    expect(b.words()).toEqual(['DOG', 'CAT']);
  });

  test('keeps an edited board beside the old one, and goes on joining it', async () => {
    const [a, b] = [await playing(PETS), openTab()];
    await move(a, b);
    a.edit({ ...PETS, grid: gridOf('DOG/CAT/HEN') });
    await move(a, b);
    a.click(0, 2);
    await move(a, b);
    expect(cards(b)).toEqual(['Pets', 'Pets DOG']);
  });

  test('says how many storage would not take', async () => {
    const a = await playing(PETS);
    for (let i = 0; i < 9; i++) a.copy(PETS);
    const b = openTab({ storage: Object.assign(createStorage(), { quota: 1_500 }) });
    const news = await move(a, b);
    const { length } = cards(openTab({ storage: b.storage }));
    expect(length).toBeGreaterThan(1);
    expect(news).toMatch(`Added ${length} puzzles. ${10 - length} puzzles were not kept`);
  });

  test('takes settings and a word list where there are none, and otherwise says that it kept them', async () => {
    const [a, fresh, settled] = [openTab(), openTab(), openTab()];
    a.changeSettings({ theme: 'dark' });
    settled.changeSettings({ familyFilter: false });
    await a.loadOwnList('words.txt', new Blob(['cat\n']));
    await settled.loadOwnList('words.txt', new Blob(['dog\n']));
    expect(await move(a, fresh)).toBe(
      'Its settings are now in use. Its word list, words.txt, is now in use.',
    );
    expect(await move(a, fresh)).toMatch(/nothing that is not here/);
    expect(await move(a, settled)).toMatch(/^Your settings were kept.*Your word list was kept/);
    expect([fresh, settled].map((tab) => tab.get().player.settings.theme)).toEqual(['dark', 'system']);
    expect(await settled.get().player.ownList.file.text()).toBe('dog\n');
  });
});
