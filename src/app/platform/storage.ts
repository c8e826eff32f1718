// The browser's two stores: IndexedDB, which is large, and Web Storage, whose writes finish before a tab can close.
import { openDB, type IDBPDatabase } from 'idb';

export type RowKey = [kind: string, id: string];

export interface Transaction {
  /** Undefined if there is no such row. */
  get(key: RowKey): Promise<unknown>;
  put(row: {
    readonly kind: string;
    readonly id: string;
    readonly tags: readonly string[];
  }): Promise<unknown>;
  delete(key: RowKey): Promise<unknown>;
}

export interface Database {
  read(keys: readonly RowKey[]): Promise<unknown[]>;
  /** In order. */
  idsTagged(tag: string): Promise<string[]>;
  /** Makes all of the changes, or else none and rejects. */
  change<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
}

const STORE = 'records';

export function createDatabase(name = 'wordtrail-shelf'): Database {
  let opening: Promise<IDBPDatabase> | undefined;
  const forget = () => (opening = undefined);

  async function connect(): Promise<IDBPDatabase> {
    const database = await openDB(name, 1, {
      upgrade: (fresh) =>
        fresh
          .createObjectStore(STORE, { keyPath: ['kind', 'id'] })
          .createIndex('tags', 'tags', { multiEntry: true }),
      // Another tab wants to upgrade or delete the database, and must wait until this one lets go.
      blocking: () => database.close(),
    });
    return database;
  }

  /** A connection can be lost, as Safari's is after a while in the background, so a failure opens a new one. */
  async function begin<Mode extends IDBTransactionMode>(mode: Mode) {
    const start = async () => (await (opening ??= connect())).transaction(STORE, mode);
    return start().catch(() => (forget(), start()));
  }

  return {
    async read(keys) {
      const { store } = await begin('readonly');
      return Promise.all(keys.map((key): Promise<unknown> => store.get(key)));
    },
    async idsTagged(tag) {
      const keys = await (await begin('readonly')).store.index('tags').getAllKeys(tag);
      return keys.flatMap((key) => (Array.isArray(key) && typeof key[1] === 'string' ? key[1] : []));
    },
    async change(work) {
      const transaction = await begin('readwrite');
      const working = work(transaction.store);
      // A failed request has aborted the transaction already, and then this throws.
      working.catch(() => transaction.abort()).catch(() => undefined);
      const [result] = await Promise.all([working, transaction.done]);
      return result;
    },
  };
}

/** localStorage or sessionStorage. It never throws: where it is denied or full, it keeps nothing. */
export interface QuickStorage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(prefix: string): string[];
}

const PREFIX = 'wordtrail.';

/** The store is passed as a function because merely naming it throws where storage is denied. */
export function createQuickStorage(open: () => Storage): QuickStorage {
  function attempt<T>(action: (storage: Storage) => T): T | null {
    try {
      return action(open());
    } catch {
      return null;
    }
  }
  return {
    get: (key) => attempt((storage) => storage.getItem(PREFIX + key)),
    set: (key, text) => attempt((storage) => storage.setItem(PREFIX + key, text)),
    remove: (key) => attempt((storage) => storage.removeItem(PREFIX + key)),
    keys: (prefix) =>
      (attempt((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '')) ?? [])
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** The database in which versions 1 and 2 kept the player's own word list. */
export const oldWordList = {
  async read(): Promise<unknown> {
    const database = await openDB('wordtrail', undefined, {
      upgrade: (fresh) => fresh.createObjectStore('files'),
    });
    return database.get('files', 'word-list').finally(() => database.close());
  },
  async remove(): Promise<void> {
    const database = await openDB('wordtrail');
    return database.delete('files', 'word-list').finally(() => database.close());
  },
};
