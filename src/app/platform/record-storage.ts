import { CURRENT_GAME_KEY } from './ids.ts';
import type { StoredForm } from './stored-forms.ts';
import { STORAGE_VERSION, versionOf } from './stored-version.ts';

/** Why something is not being kept. */
export type Trouble = 'denied' | 'full' | 'newer';

export interface Unreadable {
  readonly key: string;
  readonly text: string;
  readonly reason: 'damaged' | 'newer';
}

/** The browser's storage, one record a key. It never throws, and never overwrites what it cannot read. */
export interface RecordStorage {
  readonly read: <T>(key: string, form: StoredForm<T>) => T | null;
  readonly textAt: (key: string) => string | null;
  readonly write: <T>(key: string, form: StoredForm<T>, value: T) => Trouble | null;
  readonly remove: (key: string) => void;
  readonly keys: (prefix: string) => string[];
  /** Whether a deleted game had to give up its room, and so lasts only as long as this tab. */
  readonly isInMemory: (key: string) => boolean;
  /** Records that were set aside as damaged, or that a newer version wrote. */
  readonly unreadable: () => Unreadable[];
  /** The game that this tab was showing, or else the one that any tab showed last. */
  readonly currentId: () => string | null;
  readonly setCurrentId: (id: string) => void;
}

export type KeyValues = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const PREFIX = 'wordtrail.';
const DAMAGED = 'damaged.';
/** Followed by the time of deletion, so that the oldest sorts first. */
export const DELETED = 'deleted.';

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

const parseJson = (text: string | null) => attempt((): unknown => JSON.parse(text ?? 'null'));
const isNewer = (text: string | null) => versionOf(parseJson(text)) > STORAGE_VERSION;

/** The stores are passed as functions because merely naming one throws where storage is denied. */
export function createRecordStorage(local: () => KeyValues, session: () => KeyValues): RecordStorage {
  const inMemory = new Map<string, string>();
  /** Damaged records that there was no room to move. */
  const stuck = new Set<string>();

  const textAt = (key: string) => inMemory.get(key) ?? attempt(() => local().getItem(PREFIX + key));

  function remove(key: string): void {
    inMemory.delete(key);
    attempt(() => local().removeItem(PREFIX + key));
  }

  const storedKeys = (prefix: string): string[] =>
    (attempt(() => Array.from({ length: local().length }, (_, i) => local().key(i) ?? '')) ?? [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));

  function put(key: string, text: string): Trouble | null {
    try {
      local().setItem(PREFIX + key, text);
      return null;
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'denied';
    }
  }

  /** Deleted games make way, oldest first, and are put back if that was not enough. */
  function putMakingRoom(key: string, text: string): Trouble | null {
    let trouble = put(key, text);
    const evicted: [string, string][] = [];
    for (const old of trouble === 'full' ? storedKeys(DELETED).sort() : []) {
      const oldText = textAt(old);
      if (trouble !== 'full' || oldText === null || isNewer(oldText)) continue;
      remove(old);
      evicted.push([old, oldText]);
      trouble = put(key, text);
    }
    for (const [old, oldText] of evicted) if (!trouble || put(old, oldText)) inMemory.set(old, oldText);
    return trouble;
  }

  function setAside(key: string, text: string): void {
    let copy = 1;
    while (textAt(`${DAMAGED}${key}.${copy}`) !== null) copy++;
    if (put(`${DAMAGED}${key}.${copy}`, text) === null) remove(key);
    else stuck.add(key);
  }

  return {
    textAt,
    remove,
    keys: (prefix) => [
      ...storedKeys(prefix),
      ...[...inMemory.keys()].filter((key) => key.startsWith(prefix)),
    ],
    isInMemory: (key) => inMemory.has(key),

    read(key, { parse }) {
      stuck.delete(key);
      const text = textAt(key);
      if (text === null) return null;
      const data = parseJson(text);
      if (versionOf(data) > STORAGE_VERSION) return null;
      const value = attempt(() => parse(data, versionOf(data)));
      if (value === null) setAside(key, text);
      return value;
    },

    write(key, { format }, value) {
      if (isNewer(textAt(key))) return 'newer';
      if (stuck.has(key)) return 'full';
      const text = JSON.stringify({ version: STORAGE_VERSION, ...format(value) });
      const trouble = putMakingRoom(key, text);
      if (trouble && key.startsWith(DELETED)) inMemory.set(key, text);
      return trouble;
    },

    unreadable: () =>
      storedKeys('').flatMap((key): Unreadable[] => {
        const text = textAt(key) ?? '';
        if (key.startsWith(DAMAGED) || stuck.has(key)) return [{ key, text, reason: 'damaged' }];
        return isNewer(text) ? [{ key, text, reason: 'newer' }] : [];
      }),

    currentId: () =>
      attempt(() => session().getItem(CURRENT_GAME_KEY)) ?? attempt(() => local().getItem(CURRENT_GAME_KEY)),
    setCurrentId(id) {
      for (const storage of [session, local]) attempt(() => storage().setItem(CURRENT_GAME_KEY, id));
    },
  };
}
