import { expect, test } from 'vitest';
import { resultOf } from '../../../src/core/game/result.ts';
import { countForToday } from '../../../src/app/store/daily-race.ts';
import { createMatches } from '../../../src/app/store/matches.ts';
import { savedTable, savedTally } from '../../../src/app/store/saved-together.ts';
import { selectStanding } from '../../../src/app/store/selectors.ts';
import { createTableActions } from '../../../src/app/store/table.ts';
import { formatChallenge } from '../../../src/together/challenge-link.ts';
import { scorePlayers } from '../../../src/together/scoring.ts';
import { startTimer } from '../../../src/together/table.ts';
import { headToHeads, nextRival } from '../../../src/together/tally.ts';
import { openTab, playing } from '../fake-platform.ts';
import { BOARD, playerOf, SEARCH, SOLUTION } from '../../together/players.ts';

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
  expect(savedTable.read(other.store.core)).toEqual({ ...savedTable.read(tab.store.core), onShow: false });
  expect(other.listGames().filter(({ game }) => game.match?.players.length === 2)).toHaveLength(2);
});

test('the next rival is suggested after three wins without help', () => {
  const win = (helped) => ({ against: 'computer', helped, results: [{ name: 'Snail', ending: 'won' }] });
  const after = (...helps) => nextRival({ name: '', meetings: helps.map(win) }, 'snail');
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

test('a word traced after Solve neither scores nor cancels, even by way of a restart', async () => {
  const tab = await accepted();
  await tab.solved();
  tab.enter('ten');
  tab.solve();
  tab.enter('crate');
  expect(tab.said()).toContain('0 points, after it was revealed');
  const { match } = gameOf(finish(tab));
  const { ranking } = scorePlayers(BOARD, SOLUTION, match.players, match);
  expect(ranking.map(({ name, points }) => `${name} ${points}`)).toEqual(['Ann 3', 'Bob 1']);

  const other = await accepted();
  other.solve();
  other.restart(gameOf(other).id);
  expect(me(await played(['crate'], other))).toMatchObject({ words: [], saw: 'answers' });
});

test('a challenge that has not been started cannot be ended', async () => {
  const tab = openTab();
  await tab.openLink(await linkWith([ANN]), true);
  tab.showDialog(null);
  tab.finishRound();
  expect(gameOf(tab).round.result).toBeNull();
});

test.each([false, true])('a live match’s board has no way out (started: %s)', async (started) => {
  const tab = openTab();
  await (started ? accepted(tab) : tab.openLink(await linkWith([ANN]), true));
  tab.showDialog(null);
  const { id } = gameOf(tab);
  for (const leak of [
    tab.saveFile,
    ...(['print', 'share'] as const).map((name) => () => tab.showDialog({ name })),
  ]) {
    tab.setAlert(null);
    leak();
    expect(tab.get().screen).toMatchObject({ dialog: null, alert: expect.stringContaining('round is over') });
  }
  tab.setMode('change');
  tab.edit({ ...BOARD, title: 'Mine' });
  tab.copy(BOARD, gameOf(tab));
  expect([tab.downloads, tab.get().play.mode, gameOf(tab).help.assisted]).toEqual([[], 'play', false]);
  expect(
    tab
      .listGames()
      .flatMap(({ game }) => (game.puzzle.grid.tiles.join() === BOARD.grid.tiles.join() ? game.id : [])),
  ).toEqual([id]);

  finish(await accepted(tab)).saveFile();
  expect(tab.downloads).toHaveLength(1);
});

test('a backup whose matches are all unanswered adds no wins or losses', async () => {
  const tab = await accepted();
  await tab.exportBackup();
  expect(await openTab().importBackup(new Blob([tab.downloads[0].text]))).toMatchObject({ tally: 'same' });
});

test('a race takes the same time in its results and in the puzzle’s own', async () => {
  const tab = await playing(SEARCH);
  tab.clock.now += 4_700;
  tab.drag(0, 1, 2);
  tab.drag(3, 4, 5);
  matchesOf(tab).send('Ann', true);
  const { seconds } = resultOf(gameOf(tab), tab.get().play.goal, selectStanding(tab.get()));
  expect([seconds, me(tab).words.at(-1).at]).toEqual([4, 4_000]);
});

test.each(['mosaic', 'search'] as const)('a race on today’s %s counts for that day alone', async (kind) => {
  const ann = openTab();
  const { today } = ann.get().player;
  await ann.openDaily(today, kind);
  const { id, puzzle } = gameOf(ann);
  const link = linkWith([playerOf('Ann')], { puzzle, clock: 'race' });

  async function race(tab) {
    await (await accepted(tab, link)).solved();
    for (const { path } of tab.get().play.goal.needed) tab.drag(...path);
    return countForToday(tab.store.core, gameOf(tab), tab.get().play.goal);
  }

  const bob = openTab();
  expect(await race(bob)).toBe(kind);
  const total = puzzle.targets.length;
  expect(bob.get().player.records).toMatchObject({
    dailies: [today],
    results: { [id]: { found: total, total, assisted: false } },
  });
  await bob.openDaily(today, kind);
  expect([bob.words().length, gameOf(bob).match]).toEqual([total, undefined]);

  const late = openTab({ clock: { now: ann.clock.now + 86_400_000, offset: 0 } });
  expect([await race(late), late.get().player.records.dailies]).toEqual([null, []]);

  await bob.openLink(await linkWith([playerOf('Cy')], { id: 'm2', puzzle, clock: 'race' }), true);
  expect(matchesOf(bob).isSecondTry(gameOf(bob))).toBe(true);
});

test('answers seen under Today during a race on the same puzzle are shown in its results', async () => {
  const tab = openTab();
  const { today } = tab.get().player;
  await tab.openDaily(today, 'mosaic');
  await accepted(tab, linkWith([playerOf('Ann')], { puzzle: gameOf(tab).puzzle, clock: 'race' }));
  const race = gameOf(tab);
  await tab.openDaily(today, 'mosaic');
  await tab.solved();
  tab.solve();
  tab.openGame(race, null, { type: 'resume' });
  await tab.solved();
  for (const { path } of tab.get().play.goal.needed) tab.drag(...path);
  matchesOf(tab).finish();
  expect(me(tab).saw).toBe('answers');
});

test('a reload returns to the table, until it is left, which stops its timer', async () => {
  const tab = await playing(SEARCH);
  const tables = createTableActions(tab.store.core, tab.openGame);
  const afterReload = async () => {
    const next = openTab({ storage: tab.storage, clock: tab.clock, onToday: true });
    await next.started;
    return next.get().screen.dialog?.text;
  };
  await tables.begin({ ...RULES, way: 'screen' });
  tables.update(startTimer);
  expect(await afterReload()).toBe('table');
  tables.leave(gameOf(tab).id);
  expect([await afterReload(), savedTable.read(tab.store.core).pausedAt]).toEqual([undefined, tab.clock.now]);
  tab.showDialog(null);
  expect(tab.said()).toBe('Your game at the table waits under Together.');
});
