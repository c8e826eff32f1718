import { InputError } from './input-error.ts';
import { MAX_LIST_BYTES, MAX_PUZZLE_BYTES } from './limits.ts';
import { note } from './note.ts';

export type TextKind = 'puzzle' | 'list';

export const MAX_BYTES: Record<TextKind, number> = { puzzle: MAX_PUZZLE_BYTES, list: MAX_LIST_BYTES };

export function checkSize(bytes: number, kind: TextKind): void {
  if (bytes > MAX_BYTES[kind]) throw new InputError(note(`${kind}-past-limit`, MAX_BYTES[kind] / 2 ** 20));
}

/** A file within the limit has no more characters than it has bytes, in any encoding. */
export const checkTextSize = (text: string, kind: TextKind): void => checkSize(text.length, kind);
