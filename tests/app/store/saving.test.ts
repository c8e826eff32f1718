import { describe, expect, test } from 'vitest';
import { formatLink } from '../../../src/core/puzzle/file/link.ts';
import { DEFAULT_SETTINGS } from '../../../src/core/game/settings.ts';
import { createStorage, openTab, playing } from '../fake-platform.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';

const PETS = puzzleOf('CAT/DOG/HEN', { title: 'Pets', targets: ['cat', 'dog', 'hen'] });
const keyOf = (tab) => `wordtrail.game.${tab.get().play.game.id}`;
const titles = (tab) =>
  tab
    .listGames()
    .map(({ game }) => game.puzzle.title)
    .sort();
const retitle = (tab, title) => tab.edit({ ...tab.get().play.game.puzzle, title });

test('a reload returns to the same game and settings', async () => {
  const tab = await playing(PETS);
  tab.click(0, 2);
  tab.changeSettings({ theme: 'dark' });
  const { play, player } = openTab({ storage: tab.storage }).get();
  expect([play.game, player.settings.theme]).toEqual([tab.get().play.game, 'dark']);
});

test('untouched rolled boards do not pile up', async () => {
  const tab = openTab();
  for (let i = 0; i < 5; i++) await tab.roll({ ...DEFAULT_SETTINGS.board, quality: 'rolled' });
  expect([...tab.storage.items.keys()].filter((key) => key.includes('.game.'))).toEqual([keyOf(tab)]);
});

describe('two tabs', () => {
  async function twoTabs() {
    const one = await playing(PETS);
    return [one, openTab({ storage: one.storage })];
  }

  test('keep each other’s words, even before they hear of them, and Undo takes back only one’s own', async () => {
    const [one, two] = await twoTabs();
    one.click(0, 2);
    two.click(3, 5);
    one.refresh();
    expect(one.words()).toEqual(['CAT', 'DOG']);
    one.undo();
    two.refresh();
    expect([one.words(), two.words()]).toEqual([['DOG'], ['DOG']]);
  });

  test('keep both words when they write at the same instant', async () => {
    const [one, two] = await twoTabs();
    const before = one.storage.getItem(keyOf(one));
    one.click(0, 2);
    one.storage.setItem(keyOf(one), before);
    two.click(3, 5);
    one.refresh();
    two.refresh();
    expect(two.words()).toEqual(['DOG', 'CAT']);
  });

  test('keep an edit that a lagging tab writes over', async () => {
    const [one, two] = await twoTabs();
    const before = one.storage.getItem(keyOf(one));
    retitle(one, 'Edited');
    one.storage.setItem(keyOf(one), before);
    two.click(3, 5);
    one.refresh();
    two.refresh();
    expect([titles(one), two.get().play.game.puzzle.title, one.words()]).toEqual([
      ['Edited'],
      'Edited',
      ['DOG'],
    ]);
  });

  test('join an edit in one with a word in the other', async () => {
    const [one, two] = await twoTabs();
    one.resize(3, 4);
    two.click(3, 5);
    expect(two.get().play.game).toMatchObject({
      puzzle: { grid: gridOf('CAT./DOG./HEN.') },
      found: [{ path: [4, 5, 6] }],
    });
  });

  test('keep both versions when each edits the puzzle', async () => {
    const [one, two] = await twoTabs();
    retitle(one, 'First');
    retitle(two, 'Second');
    expect([titles(one), two.get().screen.alert]).toEqual([
      ['First', 'Second'],
      expect.stringMatching(/Both versions/),
    ]);
  });

  test('keep each other’s settings, and stop writing once they agree', async () => {
    const [one, two] = await twoTabs();
    one.changeSettings({ theme: 'dark' });
    two.changeSettings({ familyFilter: false });
    one.click(0, 2);
    two.refresh();
    const stored = new Map(one.storage.items);
    one.clock.now++;
    one.refresh();
    expect(one.get().player.settings).toMatchObject({ theme: 'dark', familyFilter: false });
    expect(one.storage.items).toEqual(stored);
  });
});

test.each([
  ['SecurityError', 'denied'],
  ['QuotaExceededError', 'full'],
])('on a %s, play goes on, and all is written when storage returns', async (refusal, trouble) => {
  const storage = Object.assign(createStorage(), { refusal });
  const tab = await playing(PETS, { storage });
  tab.click(0, 2);
  tab.openPuzzle(puzzleOf('OWL', { title: 'Birds' }));
  expect([tab.get().saving.trouble, tab.wouldLoseWork(), titles(tab)]).toEqual([
    trouble,
    true,
    ['Birds', 'Pets'],
  ]);
  storage.refusal = null;
  tab.refresh();
  expect([tab.get().saving.trouble, tab.wouldLoseWork(), titles(openTab({ storage }))]).toEqual([
    null,
    false,
    expect.arrayContaining(['Birds', 'Pets']),
  ]);
});

test.each([
  ['cut short', (text) => text.slice(0, 60)],
  ['not an object', () => 'null'],
  ['with a path off the grid', (text) => text.replace('[0,1,2]', '[0,1,99]')],
  ['with a broken grid', (text) => text.replace('D O G', 'D O')],
])('a record %s is set aside, and the rest open', async (_, damage) => {
  const tab = await playing(PETS);
  tab.click(0, 2);
  const key = keyOf(tab);
  tab.openPuzzle(puzzleOf('OWL', { title: 'Birds' }));
  const text = damage(tab.storage.getItem(key));
  tab.storage.setItem(key, text);
  const reloaded = openTab({ storage: tab.storage });
  await reloaded.tidy();
  expect([titles(reloaded), reloaded.get().screen.alert]).toEqual([
    ['Birds'],
    expect.stringMatching(/set aside/),
  ]);
  expect(reloaded.listUnreadable()).toMatchObject([{ reason: 'damaged', text }]);
});

test('data from a newer version is refused, and never overwritten', async () => {
  const newer = '{"version":3,"shape":"new"}';
  const tab = openTab({
    storage: createStorage({ 'wordtrail.settings': newer, 'wordtrail.game.bundled-pets': newer }),
  });
  await tab.tidy();
  expect(tab.get().screen.alert).toMatch(/newer version/);
  tab.changeSettings({ theme: 'dark' });
  tab.openBundled('bundled-pets', PETS);
  tab.click(0, 2);
  expect(tab.get().saving.trouble).toBe('newer');
  tab.deleteGame('bundled-pets');
  expect(tab.listUnreadable().map(({ text }) => text)).toEqual([newer, newer]);
});

test('the browser is asked to keep its storage once, when there is something to keep', async () => {
  let asked = 0;
  const tab = openTab({ askToPersist: async () => ++asked > 0 });
  await tab.solved();
  expect(asked).toBe(0);
  tab.openPuzzle(PETS);
  tab.click(0, 2);
  await expect.poll(() => tab.get().saving.persistent).toBe(true);
  expect(asked).toBe(1);
});

test('a link keeps the game in hand, and opening it again resumes it', async () => {
  const tab = openTab();
  const link = await formatLink(PETS);
  await tab.openLink(link, true);
  tab.click(0, 2);
  expect(titles(tab)).toEqual(['Modern 4×4', 'Pets']);
  tab.openPuzzle(puzzleOf('OWL'));
  await tab.openLink(link, true);
  await tab.openLink(link.slice(0, -9), true);
  expect([tab.words(), tab.get().screen.alert]).toEqual([['CAT'], expect.stringMatching(/cut/)]);
});
