import type { RunJob } from './jobs.ts';
import type { OwnListStore } from './own-list.ts';
import type { RecordStorage } from './record-storage.ts';

/** All that the store asks of the world, so that tests can hand it another. */
export interface Platform {
  readonly now: () => number;
  readonly minutesAheadOfUtc: () => number;
  /** Unpredictable text, for ids and seeds. */
  readonly newId: () => string;
  readonly run: RunJob;
  readonly storage: RecordStorage;
  /** Asks the browser never to clear the storage unbidden. Resolves to whether it agrees. */
  readonly askToPersist: () => Promise<boolean>;
  readonly ownList: OwnListStore;
  /** Reads a text file of the site. */
  readonly fetchText: (path: string) => Promise<string>;
  readonly download: (name: string, content: string | Blob) => void;
}
