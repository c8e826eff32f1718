import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePuzzleFile } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { createGame } from '../../../src/core/game/game.ts';
import { createGoal, standingOf } from '../../../src/core/game/standing.ts';
import { upgradeGame, upgradeRecords } from '../../../src/app/platform/migrations.ts';
import { createRecordStorage } from '../../../src/app/platform/record-storage.ts';
import { GAME_FORM } from '../../../src/app/platform/stored-forms.ts';
import { readSetup, readVersions } from '../../../src/make/recipes/paperwork.ts';
import { withoutEntries } from '../../../src/make/recipes/book-draft.ts';
import { savedBook } from '../../../src/app/store/saved-book.ts';
import { savedTable, savedTally } from '../../../src/app/store/saved-together.ts';
import { headToHeads } from '../../../src/together/tally.ts';
import { createStorage, openTab } from '../fake-platform.ts';
import { anyPuzzle } from '../../read/text/arbitrary.ts';
import { gridOf } from '../../helpers.ts';

// These files are frozen: every later release must open them as they are.
const STORAGE_V1 = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
const BACKUP_V1 = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const STORAGE_V2 = JSON.parse(readFileSync('tests/fixtures/storage-v2.json', 'utf8'));
const BACKUP_V2 = readFileSync('tests/fixtures/backup-v2.json', 'utf8');

function expectEverything(tab) {
  const games = Object.fromEntries(tab.listGames().map(({ game }) => [game.id, game]));
  expect(games).toMatchObject({
    'daily-2026-03-14': { origin: 'daily', found: [{ word: 'ABET', path: [4, 1, 6, 7] }] },
    id2: {
      help: { assisted: true },
      puzzle: {
        grid: gridOf('Qu I T/A Ñ O/# . É'),
        targets: [{}, { text: 'año' }, { clue: 'Towards', hidden: true }],
      },
    },
    id3: { puzzle: { scoring: 'big' }, round: { result: { score: 2, words: ['AGREE'], assisted: false } } },
    id4: {
      puzzle: { language: 'es' },
      playedMs: 42_000,
      round: {
        seconds: 120,
        category: { dice: { height: 3, width: 5 }, language: 'es', quality: 'rich', clock: 2 },
        result: null,
      },
    },
  });
  expect(tab.listUnreadable()).toEqual([]);
  expect(tab.get().player).toMatchObject({
    settings: {
      theme: 'dark',
      familyFilter: false,
      board: { dice: { height: 3, width: 5 }, language: 'es', clock: 2 },
    },
    records: { bests: [{ category: { dice: 'big', clock: 1 }, score: 2 }], dailies: ['2026-03-14'] },
  });
}

test('browser data of version 1 opens whole', () => {
  const tab = openTab({ storage: createStorage(STORAGE_V1) });
  expect(tab.get().play.game.id).toBe('id4');
  expectEverything(tab);
});

test('a backup of version 1 opens whole', async () => {
  const tab = openTab({ newId: () => crypto.randomUUID() });
  await tab.importBackup(new File([BACKUP_V1], 'backup.json'));
  expectEverything(tab);
  expect(await tab.get().player.ownList.file.text()).toBe('quit\naño\n');
});

function expectEverythingOfVersion2(tab) {
  const games = Object.fromEntries(tab.listGames().map(({ game }) => [game.id, game]));
  expect(games).toMatchObject({
    'daily-2026-12-28': { found: [{ word: 'CAUTION', at: 4000 }, { word: 'CHAOS' }], playedMs: 8000 },
    'daily-2026-12-28-mosaic': { puzzle: { kind: 'mosaic' }, found: [{}, { word: 'DEWLAP' }] },
    'v2-2': { round: { category: { dice: 'big', clock: 'sprint' }, result: { words: ['ACID'] } } },
    'match-v2-4': { match: { name: 'Bob', players: [{ name: 'Bob' }, { words: [{}, { at: 20_000 }] }] } },
  });
  const { setup, printed } = games['v2-5'].paperwork;
  expect(readSetup(setup)).toMatchObject({ options: { grids: 2 }, made: { recipe: { list: 'cat\ndog' } } });
  expect(readVersions(printed)).toMatchObject([{ grids: [gridOf('CAT/DOG'), gridOf('DOG/CAT')] }]);
  expect(headToHeads(savedTally.read(tab.store.core), 'friends')).toEqual([
    { name: 'Ann', won: 0, lost: 1, drawn: 0 },
  ]);
  expect(savedTable.read(tab.store.core)).toMatchObject({ lists: [{ text: 'cat' }, { text: 'ten' }] });
  expect(tab.listUnreadable()).toEqual([]);
  expect(tab.get().player).toMatchObject({
    settings: { theme: 'dark' },
    records: {
      bests: [{ category: { clock: 'sprint' }, score: 1 }],
      dailies: ['2026-12-28'],
      results: { 'daily-2026-12-28': { found: 2, total: 20, longest: 'caution' } },
    },
  });
}

test('browser data of version 2 opens whole', () => {
  const tab = openTab({
    storage: createStorage(STORAGE_V2),
    clock: { now: Date.UTC(2026, 11, 29), offset: 0 },
  });
  expectEverythingOfVersion2(tab);
  expect(tab.listDeleted()).toMatchObject([{ saved: { game: { found: [{ word: 'OWL' }] } } }]);
});

test('a book of version 2 opens whole', () => {
  const storage = createStorage({ 'wordtrail.book': readFileSync('tests/fixtures/book-v2.json', 'utf8') });
  expect(savedBook.read(openTab({ storage }).store.core)).toMatchObject({
    title: 'Term 1',
    seed: 's1',
    options: { paper: '6x9', large: true, classSize: 28 },
    removals: [{ at: 1, entries: [{ source: { title: 'Birds' } }] }],
    entries: [
      { source: parsePuzzleFile(readFileSync('tests/fixtures/puzzle-v1.txt', 'utf8')), list: 'gaps' },
      { source: { key: 'pond life', words: ['newt', 'frog'] } },
      { source: { targets: [{ text: 'кот' }] }, language: 'ru' },
    ],
  });
});

test('a backup’s book fills an emptied one, which keeps its typing and its other removals', async () => {
  const storage = createStorage({ 'wordtrail.book': readFileSync('tests/fixtures/book-v2.json', 'utf8') });
  const tab = openTab({ storage });
  const { core } = tab.store;
  await tab.exportBackup();
  const book = savedBook.read(core);
  savedBook.save(core, { ...book, ...withoutEntries(book, 0, 3), typed: 'vole' });
  expect((await tab.importBackup(new Blob([tab.downloads.at(-1).text]))).book).toBe('taken');
  expect(savedBook.read(core)).toEqual({ ...book, typed: 'vole' });
});

test('a backup of version 2 opens whole', async () => {
  const tab = openTab();
  await tab.importBackup(new Blob([BACKUP_V2]));
  expectEverythingOfVersion2(tab);
});

test.each([
  [BACKUP_V1.replace('"version":1', '"version":3'), /newer version/],
  [BACKUP_V1.slice(0, 500), /cut short or damaged/],
  ['CAT\nDOG\n', /not a Wordtrail backup/],
])('a bad backup says what is wrong (%#)', async (text, message) => {
  const tab = openTab({ newId: () => crypto.randomUUID() });
  await expect(tab.importBackup(new File([text], 'backup.json'))).rejects.toThrow(message);
});

test('one damaged game does not keep the rest of a backup out', async () => {
  const tab = openTab({ newId: () => crypto.randomUUID() });
  const report = await tab.importBackup(new Blob([BACKUP_V1.replace('[4,1,6,7]', '[0]')]));
  expect(report.games).toMatchObject({ added: 3, damaged: 1 });
});

test('version 1 data is the same once it has been written as version 2', async () => {
  const tab = openTab({ storage: createStorage(STORAGE_V1), newId: () => crypto.randomUUID() });
  await tab.exportBackup();
  const other = openTab({ newId: () => crypto.randomUUID() });
  await other.importBackup(new Blob([tab.downloads[0].text]));
  expectEverything(openTab({ storage: other.storage, newId: () => crypto.randomUUID() }));
});

test.each([
  ['Modern 4×4, 3 min', { dice: 'modern', language: 'en', quality: 'rolled', clock: 3, list: null }],
  [
    'Super 6×6, packed, my, words.txt, 10 min',
    { dice: 'super', quality: 'packed', list: 'my, words.txt', clock: 10 },
  ],
  ['6×6 board, rich, 5 min', { dice: { height: 6, width: 6 }, language: 'en', quality: 'rich' }],
  ['French 4×4, 3 min', { dice: { height: 4, width: 4 }, language: 'fr' }],
  ['Spanish 6×6, 4 min', 'Spanish 6×6, 4 min'],
])('the best for "%s" keeps its rules, or its label if that could mean two things', (label, category) => {
  expect(upgradeRecords({ bests: [{ category: label }] })).toMatchObject({ bests: [{ category }] });
});

test('any puzzle comes back whole from storage', () => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const storage = createStorage();
      const records = createRecordStorage(() => storage, createStorage);
      const saved = {
        game: createGame('id', 'own', puzzle),
        tally: null,
        undone: [],
        revision: 0,
        savedAt: 0,
      };
      records.write('game.id', GAME_FORM, saved);
      expect(records.read('game.id', GAME_FORM)).toEqual(saved);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a word found with the French list of version 1 still counts, though the new list lacks it', () => {
  const puzzle = 'language: fr\n';
  const old = { puzzle, found: [{ word: 'ZUTE', path: [0, 1, 2, 3] }], assisted: false, round: null };
  const { found } = upgradeGame(old);
  const goal = createGoal({ answers: [], missing: [], undecided: [] }, true);
  expect(standingOf({ scoring: 'standard' }, goal, found).found).toMatchObject([
    { spelling: 'zute', score: 1 },
  ]);
});
