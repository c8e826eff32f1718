// Reading and editing the shelf's records from a view. React state holds nothing that a person would miss.
import { useMemo, useRef, useSyncExternalStore } from 'react';
import { shallow } from 'zustand/shallow';
import type { Kept, RecordKind } from '../shelf/record.ts';
import { useGameStore } from './use-store.ts';
import { useTask } from './use-task.ts';

/** Undefined until it has been read, and null if there is no such record. It follows changes from any tab. */
export function useRecord<T>(kind: RecordKind<T>, id: string | undefined): T | null | undefined {
  const { shelf } = useGameStore().core;
  const reading = useTask((wanted: string) => shelf.get(kind, wanted), id ?? null);
  const value = useSyncExternalStore(shelf.subscribe, () =>
    id === undefined ? undefined : shelf.peek(kind, id)?.value,
  );
  // A large record, such as a file, is not held in memory once it is stored.
  return value ?? (reading.working ? undefined : kind.isLarge ? (reading.output?.value ?? null) : null);
}

/** The records with a tag, the latest first, or undefined until they have been read. `most` limits the reading. */
export function useRecords<T>(
  kind: RecordKind<T>,
  tag = '',
  most = Infinity,
): readonly Kept<T>[] | undefined {
  const { shelf } = useGameStore().core;
  const reading = useTask(
    () => shelf.list(kind, tag, most),
    useMemo(() => [kind, tag, most], [kind, tag, most]),
  );
  const last = useRef<readonly Kept<T>[]>([]);
  const records = useSyncExternalStore(shelf.subscribe, () => {
    const now = shelf.peekAll(kind, tag);
    return shallow(now, last.current) ? last.current : (last.current = now);
  });
  return reading.working ? undefined : records;
}
