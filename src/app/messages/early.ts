// The few notes that the first screen may have to show when nothing more can be downloaded.
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { isNote, type Note } from '../../core/puzzle/note.ts';

i18n.loadAndActivate({ locale: 'en', messages: {} });

export const EARLY = {
  unexpected: (detail: string) => detail,
  'at-line': (line: number, problem: string) => t`Line ${line}: ${problem}`,
};

type Table = typeof EARLY;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}

/** Makes a function that words any note whose code is in the table, and the notes within it. */
export function sayWith(table: Partial<Record<Note['code'], (...values: never[]) => string>>) {
  const worded = (value: unknown): unknown =>
    isNote(value) ? say(value) : Array.isArray(value) ? value.map(worded) : value;
  const say = ({ code, values }: Note): string => table[code]?.(...(values.map(worded) as never[])) ?? code;
  return say;
}

export const sayEarly = sayWith(EARLY);
