import { fetchText, minutesAheadOfUtc } from './first-visit.ts';
import { newId } from './ids.ts';
import type { Platform } from './platform.ts';
import { createRecordStorage } from './record-storage.ts';
import { createWorkerClient } from './worker-client.ts';

const REVOKE_AFTER_MS = 60_000;

function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  link.download = name;
  const type = name.endsWith('.json') ? 'application/json' : 'text/plain;charset=utf-8';
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

const loadOwnListStore = () =>
  import('./own-list.ts').then(
    ({ ownListStore }) => ownListStore,
    () =>
      Promise.reject(
        new Error(
          'Any word list of your own could not be looked for. Check your connection, and reload the page.',
        ),
      ),
  );

export function createBrowserPlatform(): Platform {
  const site = document.baseURI;
  return {
    now: () => Date.now(),
    minutesAheadOfUtc,
    newId,
    run: createWorkerClient(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      site,
    ),
    storage: createRecordStorage(
      () => localStorage,
      () => sessionStorage,
    ),
    // `storage` is missing on a plain-HTTP host.
    askToPersist: async () => (await navigator.storage?.persist().catch(() => false)) ?? false,
    // The daily board, on which a first visit opens, does not wait for this.
    ownList: {
      load: async () => (await loadOwnListStore()).load(),
      save: async (list) => (await loadOwnListStore()).save(list),
    },
    fetchText,
    download,
  };
}
