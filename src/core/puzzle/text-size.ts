import { InputError } from './input-error.ts';
import { MAX_LIST_BYTES, MAX_PUZZLE_BYTES } from './limits.ts';

export type TextKind = 'puzzle' | 'list';

export const MAX_BYTES: Record<TextKind, number> = { puzzle: MAX_PUZZLE_BYTES, list: MAX_LIST_BYTES };

export function checkSize(bytes: number, kind: TextKind): void {
  if (bytes <= MAX_BYTES[kind]) return;
  const what = kind === 'puzzle' ? 'a puzzle' : 'a word list';
  throw new InputError(`This is past the limit of ${MAX_BYTES[kind] / 2 ** 20} MB for ${what}.`);
}

/** A file within the limit has no more characters than it has bytes, in any encoding. */
export const checkTextSize = (text: string, kind: TextKind): void => checkSize(text.length, kind);
