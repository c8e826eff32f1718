import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { versionOf } from './stored-version.ts';

/** A player's own word list, used in place of the built-in dictionary. */
export interface OwnList {
  readonly id: string;
  readonly name: string;
  /** A Blob passes to the worker without being copied. */
  readonly file: Blob;
}

export interface OwnListStore {
  /** Null where none is kept, or storage is denied. Rejects if the kept one cannot be read. */
  readonly load: () => Promise<OwnList | null>;
  readonly save: (list: OwnList | null) => Promise<void>;
}

const KEY = 'word-list';
const VERSION = 1;
const NEWER = 'Your word list was saved by a newer version of Wordtrail, and is left as it is.';
const StoredList = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  name: v.string(),
  bytes: v.instance(ArrayBuffer),
});

/** In IndexedDB, since a list can be ten times the size that localStorage allows. */
function createOwnListStore(): OwnListStore {
  let store: UseStore | undefined;
  const open = () => (store ??= createStore('wordtrail', 'files'));
  const read = async () => get<unknown>(KEY, open());

  return {
    async load() {
      const stored = await read().catch(() => undefined);
      if (stored === undefined) return null;
      if (versionOf(stored) > VERSION) throw new Error(NEWER);
      if (!v.is(StoredList, stored))
        throw new Error('Your saved word list is damaged. Load it again in Settings.');
      return { id: stored.id, name: stored.name, file: new Blob([stored.bytes]) };
    },
    async save(list) {
      if (versionOf(await read()) > VERSION) throw new Error(NEWER);
      if (list === null) return del(KEY, open());
      // Private windows in Safari cannot store a Blob.
      const bytes = await list.file.arrayBuffer();
      return set(KEY, { version: VERSION, id: list.id, name: list.name, bytes }, open());
    },
  };
}

export const ownListStore = createOwnListStore();
