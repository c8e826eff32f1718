import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Sheet } from '../../pages/sheet.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { BookList, BookRequest } from '../../recipes/book.ts';
import type { PrintOptions } from '../../recipes/paperwork.ts';
import type { Actions, JobOptions } from '../../store/store.ts';
import type { Theme } from '../../themes/theme.ts';
import { useTask } from '../parts/use-task.ts';
import { useRun } from '../print/use-print-run.ts';
import { useActions } from '../store.ts';

export interface BookEntry {
  readonly id: string;
  readonly source: BookList | Theme | Puzzle;
}

export interface BookDraft extends Omit<BookRequest, 'source'> {
  readonly title: string;
  readonly byline: string;
  readonly entries: readonly BookEntry[];
  /** A list that is being typed, and has not been added yet. */
  readonly typed: string;
  readonly typedTitle: string;
  readonly options: PrintOptions;
}

type Choices = Omit<BookRequest, 'source'>;
type Result = { readonly sheet: Sheet | null; readonly notes: readonly string[] };

/** What each entry last gave, so that adding or moving one does not make them all again. */
const results = new WeakMap<BookEntry, { readonly choices: string; readonly result: Result }>();

async function makeEntry(
  run: Actions['run'],
  { id, source }: BookEntry,
  choices: Choices,
  signal: JobOptions['signal'],
): Promise<Result> {
  if (!('grid' in source))
    return run('makeBookSheet', { ...choices, source, seed: `${choices.seed} ${id}` }, { signal });
  return {
    sheet: { puzzle: source, solution: await run('solve', { puzzle: source, ownList: null }, { signal }) },
    notes: [],
  };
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
    made?.flatMap((result, i) => result.notes.map((note) => `${entries[i]?.source.title}: ${note}`)) ?? [];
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
