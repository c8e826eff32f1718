import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Note } from '../../../core/puzzle/note.ts';
import { clueNotes } from '../../../make/print/notes.ts';
import type { Sheet } from '../../../make/print/sheet.ts';
import type { BookDraft, BookEntry } from '../../../make/recipes/book-draft.ts';
import type { BookRequest } from '../../../make/recipes/book.ts';
import { savedBook } from '../../store/saved-book.ts';
import type { Actions, JobOptions } from '../../store/store.ts';
import { useTask } from '../../parts/use-task.ts';
import { useRun } from '../print/use-print-run.ts';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';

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

/** The book in storage, so that it outlives the tab and is the same in every one. */
export function useBookDraft(start: () => BookDraft) {
  const { core } = useGameStore();
  const [blank] = useState(start);
  const book = useGame(() => savedBook.read(core)) ?? blank;
  const change = (part: Partial<BookDraft>) =>
    savedBook.save(core, { ...(savedBook.read(core) ?? blank), ...part });
  return { book, change };
}

export function useBook(draft: BookDraft, isShown: boolean) {
  const { run: runJob } = useActions();
  const { entries, title, byline, options, way, size, language, spellOut, seed } = draft;
  const choices = useMemo(
    (): Choices => ({ way, size, language, spellOut, seed }),
    [way, size, language, spellOut, seed],
  );
  const [done, setDone] = useState<{ entries: typeof entries; choices: Choices; results: Result[] } | null>(
    null,
  );
  const task = useTask();
  const [isCancelled, setCancelled] = useState(false);

  const makeAll = useEffectEvent(() =>
    task.start(async ({ signal, onProgress }) => {
      const key = JSON.stringify(choices);
      const all: Result[] = [];
      for (const entry of entries) {
        const known = results.get(entry);
        const result =
          known?.choices === key ? known.result : await makeEntry(runJob, entry, choices, signal);
        signal?.throwIfAborted();
        results.set(entry, { choices: key, result });
        onProgress?.(all.push(result) / entries.length);
      }
      setDone({ entries, choices, results: all });
    }),
  );
  useEffect(() => {
    if (isShown) makeAll();
  }, [isShown, entries, choices]);

  const made = isShown && done?.entries === entries && done.choices === choices ? done.results : null;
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
      [...result.notes, ...(result.sheet ? clueNotes(result.sheet, options) : [])].map(
        (note) => `${entries[i]?.source.title}: ${say(note)}`,
      ),
    ) ?? [];
  const wasCancelled = isCancelled && !made && !task.working;
  const cancel = () => {
    task.cancel();
    setCancelled(true);
  };
  return {
    run,
    notes,
    job: avoiding.error
      ? avoiding
      : wasCancelled
        ? { ...task, error: task.error ?? 'Cancelled.' }
        : { ...task, cancel },
  };
}
