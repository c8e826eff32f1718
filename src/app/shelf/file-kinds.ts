// Files that a person has given: photographs, documents and word lists. Each is stored once, under its content's id.
import * as v from 'valibot';
import { MAX_LIST_BYTES } from '../../core/puzzle/limits.ts';
import { greater } from '../../core/game/joining.ts';
import type { OwnList } from '../platform/jobs.ts';
import type { RecordKind } from './record.ts';
import type { Shelf } from './shelf.ts';

/** Bytes, and not a Blob, which a private window in Safari cannot store. */
export const FILE: RecordKind<ArrayBuffer> = {
  name: 'file',
  isLarge: true,
  parse: (data) => v.parse(v.instance(ArrayBuffer), data),
};

/** Two FNV-1a hashes and the length. `crypto.subtle` is missing on a plain-HTTP host. */
export function idOfContent(content: ArrayBuffer): string {
  const bytes = new Uint8Array(content);
  let [a, b] = [0x811c9dc5, 0x01000193];
  for (let i = 0; i < bytes.length; i++) {
    a = Math.imul(a ^ bytes[i]!, 0x01000193);
    b = Math.imul(b ^ bytes[i]!, 0x5bd1e995) ^ (b >>> 15);
  }
  return [a >>> 0, b >>> 0, bytes.length].map((part) => part.toString(36)).join('');
}

export const WORD_LIST: RecordKind<{ readonly name: string }> = {
  name: 'word-list',
  fileOf: (_, id) => id,
  parse: (data) => v.parse(v.object({ name: v.string() }), data),
  merge: (a, b) => greater(a, b),
  title: ({ name }) => name,
};

/** One byte past the limit is enough for the reader to refuse the list by name. */
export async function ownListFrom(name: string, file: Blob): Promise<OwnList> {
  const bytes = await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer();
  return { id: idOfContent(bytes), name, file: new Blob([bytes]) };
}

export async function readOwnList(shelf: Shelf, id: string): Promise<OwnList | null> {
  const [list, file] = await Promise.all([shelf.get(WORD_LIST, id), shelf.get(FILE, id)]);
  return list && file && { id, name: list.value.name, file: new Blob([file.value]) };
}
