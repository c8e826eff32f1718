import { expect, test } from 'vitest';
import { createMatches } from '../../src/store/matches.ts';
import { savedTable, savedTally } from '../../src/store/saved-together.ts';
import { createTableActions } from '../../src/store/table.ts';
import { formatChallenge } from '../../src/together/challenge-link.ts';
import { scorePlayers } from '../../src/together/scoring.ts';
import { headToHeads, nextRival } from '../../src/together/tally.ts';
import { openTab, playing } from '../fake-platform.ts';
import { BOARD, playerOf, SEARCH, SOLUTION } from '../together/players.ts';

const ANN = playerOf('Ann', 'CAT@3 CRATE@20');
const linkWith = (players, more = {}) =>
  formatChallenge({ id: 'm1', puzzle: BOARD, clock: 60, cancel: true, players, ...more });
const matchesOf = (tab) => createMatches(tab.store.core, tab.openGame);
const gameOf = (tab) => tab.get().play.game;
const namesIn = (tab) =>
  gameOf(tab)
    .match.players.map(({ name }) => name)
    .sort();
const me = (tab) => gameOf(tab).match.players.find(({ id }) => id === gameOf(tab).match.me);

async function accepted(tab = openTab(), link = linkWith([ANN])) {
  await tab.openLink(await link, true);
  await tab.solved();
  matchesOf(tab).accept('Bob', matchesOf(tab).isSecondTry(gameOf(tab)));
  return tab;
}

/** Ends the round, and does what Results does. */
function finish(tab) {
  tab.finishRound();
  matchesOf(tab).finish();
  const { match } = gameOf(tab);
  matchesOf(tab).record(match, scorePlayers(BOARD, SOLUTION, match.players, match).ranking);
  return tab;
}

async function played(words, tab = openTab(), link = linkWith([ANN])) {
  await (await accepted(tab, link)).solved();
  words.forEach(tab.enter);
  return finish(tab);
}

test('the board is covered, and its clock stands, until Start', async () => {
  const tab = openTab();
  await tab.openLink(await linkWith([ANN]), true);
  tab.showDialog(null);
  tab.clock.now += 99_000;
  tab.resume();
  tab.enter('cat');
  expect(tab.get().screen.dialog).toEqual({ name: 'together', text: 'match' });
  expect([tab.get().play.clockAt, gameOf(tab).playedMs, tab.words()]).toEqual([null, 0, []]);
});

test('reloading, or opening the link again, goes on with the same try', async () => {
  const first = await accepted();
  await first.solved();
  first.clock.now += 20_000;
  first.enter('ten');
  const again = await accepted(openTab({ storage: first.storage }));
  expect([gameOf(again).playedMs, again.words(), gameOf(again).help.assisted]).toEqual([
    20_000,
    ['TEN'],
    false,
  ]);
});

test.each(['restart', 'deleteGame'])('a second try by way of %s is marked', async (way) => {
  const tab = await accepted();
  tab[way](gameOf(tab).id);
  expect(me(finish(await accepted(tab))).saw).toBe('board');
});

test('a result stands through playing on, restarting and editing, and sets no personal best', async () => {
  const tab = await played(['cat', 'ten']);
  const { id } = gameOf(tab);
  tab.showDialog(null);
  tab.enter('line');
  tab.solve();
  tab.restart(id);
  tab.edit({ ...BOARD, rules: { ...BOARD.rules, min: 4 } });
  expect(gameOf(tab).match).toBeUndefined();
  const later = openTab({ storage: tab.storage });
  await later.openLink(await linkWith([ANN]), true);
  expect([gameOf(later).id, me(later).words.map(({ word }) => word), me(later).saw]).toEqual([
    id,
    ['CAT', 'TEN'],
    'nothing',
  ]);
  expect(later.get().player.records.bests).toEqual([]);
});

test('replies opened in two tabs, and twice, join into one table', async () => {
  const one = await played(['ten']);
  const two = openTab({ storage: one.storage });
  const [cy, di] = [await linkWith([ANN, playerOf('Cy', 'LINE')]), await linkWith([playerOf('Di')])];
  await one.openLink(cy, true);
  await two.openLink(di, true);
  await two.openLink(di, true);
  one.refresh();
  expect([namesIn(one), namesIn(two)]).toEqual(Array(2).fill(['Ann', 'Bob', 'Cy', 'Di']));
});

test('a reply that makes a thirteenth player is refused, and changes nothing', async () => {
  const tab = await played([]);
  await tab.openLink(await linkWith([...'abcdefghijk'].map((name) => playerOf(name))), true);
  expect([tab.get().screen.alert, namesIn(tab)]).toEqual([
    expect.stringContaining('limit of 12 players'),
    ['Ann', 'Bob'],
  ]);
});

test('a reply to a game that was deleted shows its results, and is no invitation', async () => {
  const tab = await played(['ten']);
  const { players } = gameOf(tab).match;
  tab.deleteGame(gameOf(tab).id);
  await tab.openLink(await linkWith(players), true);
  expect(me(tab).name).toBe('Bob');
});

test('an own word list has no say in a challenge', async () => {
  const tab = openTab();
  await tab.loadOwnList('mine.txt', new Blob(['cro\nten']));
  expect((await played(['cro', 'cat'], tab)).words()).toEqual(['CAT']);
});

test('a finished word search is sent as a race, with its hints', async () => {
  const tab = await playing(SEARCH);
  tab.showHint();
  tab.clock.now += 7_400;
  tab.drag(0, 1, 2);
  tab.drag(3, 4, 5);
  matchesOf(tab).send(' Ann ', true);
  expect(gameOf(tab).match).toMatchObject({ clock: 'race', cancel: false });
  expect(me(tab)).toMatchObject({ name: 'Ann', hints: 1, words: [{ at: 7_000 }, { at: 7_000 }] });

  const friend = await accepted(openTab(), formatChallenge({ ...gameOf(tab).match, puzzle: SEARCH }));
  await friend.solved();
  friend.clock.now += 3_600_000;
  friend.drag(0, 1, 2);
  friend.drag(3, 4, 5);
  expect(friend.get().screen.dialog).toEqual({ name: 'together', text: 'match' });
});

test('the tally counts each match once, knows a friend in any case, and goes through a backup', async () => {
  const tab = finish(await played(['cat', 'crate', 'ten']));
  await played([], tab, linkWith([{ ...ANN, name: 'ANN' }], { id: 'm2' }));
  await createTableActions(tab.store.core, tab.openGame).begin(RULES);
  await tab.exportBackup();
  const other = openTab();
  const backup = new Blob([tab.downloads[0].text]);
  expect(await other.importBackup(backup)).toMatchObject({ tally: 'taken', table: 'taken' });
  expect(await other.importBackup(backup)).toMatchObject({ tally: 'same', table: 'same' });
  expect(headToHeads(savedTally.read(other.store.core), 'friends')).toEqual([
    { name: 'ANN', won: 1, lost: 1, drawn: 0 },
  ]);
  expect(savedTable.read(other.store.core)).toEqual(savedTable.read(tab.store.core));
  expect(other.listGames().filter(({ game }) => game.match?.players.length === 2)).toHaveLength(2);
});

test('the next rival is suggested after three wins without help', () => {
  const win = (helped) => ({ against: 'computer', helped, results: [{ name: 'Snail', ending: 'won' }] });
  const after = (...helps) => nextRival({ name: '', meetings: helps.map(win) } as any, 'snail');
  expect([after(false, false, true), after(false, false, false)]).toEqual([undefined, 'squirrel']);
});

const RULES = {
  names: ['Ann', 'Bob'],
  way: 'pass',
  dice: 'modern',
  language: 'en',
  seconds: 60,
  target: 10,
} as const;

test('passing the device takes each turn’s words, and leaves no game behind to be read', async () => {
  const tab = await playing(SEARCH);
  const tables = createTableActions(tab.store.core, tab.openGame);
  await tables.begin(RULES);
  tables.update((table) => ({ ...table, puzzle: BOARD }));
  for (const word of ['cat', 'ten']) {
    tables.takeTurn(savedTable.read(tab.store.core));
    await tab.solved();
    expect(tab.words()).toEqual([]);
    tab.enter(word);
    tab.finishRound();
    const turn = gameOf(tab);
    tables.endTurn(turn);
    tables.endTurn(turn);
  }
  const reloaded = openTab({ storage: tab.storage });
  expect(savedTable.read(reloaded.store.core)).toMatchObject({
    stage: 'scores',
    lists: [{ text: 'cat' }, { text: 'ten' }],
  });
  expect(reloaded.listGames().map(({ game }) => game.puzzle)).toEqual([SEARCH]);
});

test('a table that storage refuses goes on in memory, says so, and is stored once there is room', async () => {
  const tab = await playing(SEARCH);
  tab.storage.refusal = 'QuotaExceededError';
  await createTableActions(tab.store.core, tab.openGame).begin(RULES);
  expect([savedTable.read(tab.store.core).names, tab.get().saving.trouble]).toEqual([RULES.names, 'full']);
  tab.storage.refusal = null;
  tab.refresh();
  expect(savedTable.read(openTab({ storage: tab.storage }).store.core).names).toEqual(RULES.names);
});
