// The few notes that the first screen may have to show when nothing more can be downloaded.
import { i18n, type MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { noteOf } from '../../core/puzzle/input-error.ts';
import { isNote, type Note } from '../../core/puzzle/note.ts';

i18n.loadAndActivate({ locale: 'en', messages: {} });

// Lingui decodes escapes such as \u0041 in a finished message, which would alter a person's own text.
const translate = i18n._.bind(i18n);
i18n._ = ((message: MessageDescriptor) => {
  const values = Object.entries(message.values ?? {}).map(([name, value]: [string, unknown]) => [
    name,
    typeof value === 'string' ? value.replaceAll('\\', '\\u005c') : value,
  ]);
  return translate({ ...message, values: Object.fromEntries(values) as Record<string, unknown> });
}) as typeof translate;

export const EARLY = {
  unexpected: (detail: string) => detail,
  'at-line': (line: number, problem: string) => t`Line ${line}: ${problem}`,
  'part-not-downloaded': () =>
    t`That part of Wordtrail could not be downloaded. Check your connection, and reload the page.`,
  'words-not-downloaded': () => t`The word list could not be downloaded. Check your connection.`,
  'file-not-downloaded': () => t`That file could not be downloaded. Check your connection.`,
  'worker-stopped': () => t`The work stopped before it was done. This device may be short of memory.`,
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

/** Words any error, and downloads the other tables only if it has to. */
export async function wordError(error: unknown): Promise<string> {
  const problem = noteOf(error);
  if (problem.code in EARLY && !problem.values.some(isNote)) return sayWith(EARLY)(problem);
  return import('./say.ts').then(({ say }) => say(problem), EARLY['part-not-downloaded']);
}
