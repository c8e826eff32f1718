import { readFileSync } from 'node:fs';
import { createJobRunner } from '../../src/app/platform/job-handlers.ts';
import { createRecordStorage } from '../../src/app/platform/record-storage.ts';
import { exportBackup, importBackup } from '../../src/app/store/backups.ts';
import { createEditActions } from '../../src/app/store/edit-actions.ts';
import { createLibrary } from '../../src/app/store/library.ts';
import { selectView } from '../../src/app/store/selectors.ts';
import { createGameStore } from '../../src/app/store/store.ts';
import { tidyStorage } from '../../src/app/store/tidy.ts';
import { noticeFor } from '../../src/app/screens/play/sentences.ts';
import { wordData } from '../word-data.ts';

/** Stands in for localStorage. Set `refusal` to the name of the error that a write should throw, or a `quota`. */
export function createStorage(entries = {}) {
  const items = new Map<string, string>(Object.entries(entries));
  return {
    items,
    refusal: null,
    quota: Infinity,
    writes: 0,
    used: () => [...items].flat().join('').length,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.refusal) throw new DOMException('Refused', this.refusal);
      const growth = items.has(key) ? text.length - items.get(key).length : key.length + text.length;
      if (this.quota < Infinity && growth > 0 && this.used() + growth > this.quota)
        throw new DOMException('Full', 'QuotaExceededError');
      this.writes++;
      items.set(key, text);
    },
  };
}

const readSiteFile = async (path) => readFileSync(`public/${path}`, 'utf8');

export const runHere = createJobRunner(wordData);
let lastId = 0;

/** One tab's store, with jobs run on this thread and a clock that moves only when it is told to. */
export function openTab({
  storage = createStorage(),
  clock = { now: Date.UTC(2026, 2, 14, 12), offset: 0 },
  onToday = false,
  ...overrides
} = {}) {
  const session = createStorage();
  const downloads = [];
  let ownList = null;
  const store = createGameStore({
    now: () => clock.now,
    minutesAheadOfUtc: () => clock.offset,
    newId: () => `id${++lastId}`,
    run: runHere,
    askToPersist: async () => false,
    storage: createRecordStorage(
      () => storage,
      () => session,
    ),
    ownList: { load: async () => ownList, save: async (list) => void (ownList = list) },
    fetchText: readSiteFile,
    download: (name, text) => downloads.push({ name, text }),
    ...overrides,
  });
  const { state, actions } = store;
  const get = () => state.getState();
  // With `onToday`, the tab starts as a visit does. Otherwise it keeps the board that it is handed.
  const started = onToday ? actions.start() : actions.restoreOwnList();
  if (!onToday) actions.backToPlay();

  const isSettled = ({ play }) => play.goal !== null || play.failure !== null;
  const solved = () =>
    new Promise<void>((resolve) => {
      if (isSettled(get())) return resolve();
      const stop = state.subscribe((now) => {
        if (!isSettled(now)) return;
        stop();
        resolve();
      });
    });

  return {
    ...actions,
    ...createEditActions(store.core),
    ...createLibrary(store.core),
    tidy: () => tidyStorage(store.core, async () => {}),
    exportBackup: () => exportBackup(store.core),
    importBackup: (file) => importBackup(store.core, file),
    store,
    started,
    get,
    storage,
    clock,
    downloads,
    solved,
    words: () => get().play.game.found.flatMap(({ word, waiting }) => (waiting ? [] : word)),
    said: () => noticeFor(get().play.game.puzzle, get().outcomes, selectView(get()))?.text,
    click: (...cells) => cells.forEach((cell) => actions.clickCell(cell)),
    enter(word) {
      for (const letter of word) actions.typeLetter(letter);
      actions.submit();
    },
    drag(...cells) {
      actions.showDrag(cells);
      actions.releaseDrag();
    },
  };
}

export async function playing(puzzle, options = {}) {
  const tab = openTab(options);
  tab.openPuzzle(puzzle);
  await tab.solved();
  return tab;
}
