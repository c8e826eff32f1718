import { useMemo } from 'react';
import type { Note } from '../../../core/puzzle/note.ts';
import { clueNotes } from '../../../make/print/notes.ts';
import type { Sheet } from '../../../make/print/sheet.ts';
import type { BookDraft, BookEntry } from '../../../make/recipes/book-draft.ts';
import type { BookRequest } from '../../../make/recipes/book.ts';
import { say } from '../../messages/say.ts';
import { useActions } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import type { Actions, JobOptions } from '../../store/store.ts';
import { useRun } from '../print/use-print-run.ts';
import { about } from './list-files.ts';

export interface BookProps {
  readonly book: BookDraft;
  /** A function is given the book as it is now, since files and themes arrive late. */
  readonly change: (part: Partial<BookDraft> | ((now: BookDraft) => Partial<BookDraft>)) => void;
}

type Choices = Omit<BookRequest, 'source'>;
type Result = { readonly sheet: Sheet | null; readonly notes: readonly Note[] };

/** What each entry last gave, so that adding or moving one does not make them all again. */
const results = new WeakMap<BookEntry, { readonly choices: string; readonly result: Result }>();

async function makeEntry(
  run: Actions['run'],
  { id, source, list, language }: BookEntry,
  choices: Choices,
  signal: JobOptions['signal'],
): Promise<Result> {
  if (!('grid' in source))
    return run(
      'makeBookSheet',
      { ...choices, ...(language && { language, spellOut: false }), source, seed: `${choices.seed} ${id}` },
      { signal },
    );
  return {
    sheet: {
      puzzle: source,
      list,
      solution: await run('solve', { puzzle: source, ownList: null }, { signal }),
    },
    notes: [],
  };
}

/** The puzzles of a book, made one after another. */
export function useBook({ entries, title, byline, options, way, size, language, spellOut, seed }: BookDraft) {
  const { run: runJob } = useActions();
  const request = useMemo(
    () => ({ entries, choices: { way, size, language, spellOut, seed } }),
    [entries, way, size, language, spellOut, seed],
  );
  const job = useTask(async ({ choices }, { signal, onProgress }) => {
    const key = JSON.stringify(choices);
    const all: Result[] = [];
    for (const entry of entries) {
      const known = results.get(entry);
      const result = known?.choices === key ? known.result : await makeEntry(runJob, entry, choices, signal);
      signal?.throwIfAborted();
      results.set(entry, { choices: key, result });
      onProgress?.(all.push(result) / entries.length);
    }
    return all;
  }, request);

  const made = job.output;
  const sheets = useMemo(() => {
    const all = made?.flatMap(({ sheet }) => sheet ?? []);
    return all?.length ? all : null;
  }, [made]);
  const { run, avoiding } = useRun(
    sheets,
    options,
    useMemo(() => ({ title, byline }), [title, byline]),
  );
  const notes =
    made?.flatMap((result, i) =>
      [...result.notes, ...(result.sheet ? clueNotes(result.sheet, options) : [])].map((note) =>
        about(entries[i]?.source.title ?? '', say(note)),
      ),
    ) ?? [];
  return { run, notes, job: avoiding.error ? avoiding : job };
}
