import { useRef, useState } from 'react';
import { isScannable } from '../../../read/documents/file-kind.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { MAX_BOOK_PUZZLES } from '../../../core/puzzle/limits.ts';
import type { BookEntry } from '../../../make/recipes/book-draft.ts';
import { readSetup } from '../../../make/recipes/paperwork.ts';
import { readTextFile } from '../../store/files.ts';
import { savedBook } from '../../store/saved-book.ts';
import type { JobOptions } from '../../store/store.ts';
import { Check, TextField } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { listsIn, type ListFile } from './book-lists.ts';
import { BookContents } from './BookContents.tsx';
import type { BookProps } from './BookFields.tsx';
import { SourcePicker } from './SourcePicker.tsx';

/** What goes into the book. */
export function BookSources({ book, change }: BookProps) {
  const { core, actions } = useGameStore();
  const { newId, run, setAlert } = actions;
  const reading = useTask();
  const [warnings, setWarnings] = useState<string[]>([]);
  const [apart, setApart] = useState(true);
  const chooser = useRef<HTMLInputElement>(null);
  // Files and themes arrive late, when the book may have changed.
  const entriesNow = () => savedBook.read(core)?.entries ?? [];

  function hasRoomFor(count: number): boolean {
    const total = entriesNow().length + count;
    setAlert(
      total > MAX_BOOK_PUZZLES
        ? `That would make ${total} puzzles, past the limit of ${MAX_BOOK_PUZZLES} a book.`
        : null,
    );
    return total <= MAX_BOOK_PUZZLES;
  }

  function add(sources: readonly BookEntry['source'][], list?: BookEntry['list']): boolean {
    if (!hasRoomFor(sources.length)) return false;
    change({ entries: [...entriesNow(), ...sources.map((source) => ({ id: newId(), source, list }))] });
    return true;
  }

  function addLists(files: readonly ListFile[]): boolean {
    const read = files.map((file) => listsIn(file, book.language, apart));
    setWarnings(read.flatMap(({ notes }) => notes));
    const lists = read.flatMap((file) => file.lists);
    return lists.length > 0 && add(lists);
  }

  async function listIn(file: File, { signal }: JobOptions): Promise<ListFile> {
    const { name } = file;
    try {
      if (!(await isScannable(file))) return { name, text: await readTextFile(file) };
      const { found, notes } = await run('scan', { file, asList: true }, { signal });
      return { name, text: found && 'text' in found ? found.text : '', notes };
    } catch (error) {
      signal?.throwIfAborted();
      return { name, text: '', notes: [messageOf(error)] };
    }
  }

  function addFiles(files: readonly File[]): void {
    if (!hasRoomFor(files.length)) return;
    reading.start(async (options) => {
      const lists: ListFile[] = [];
      for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })))
        options.onProgress?.(lists.push(await listIn(file, options)) / files.length);
      addLists(lists);
    });
  }

  function addTyped(): void {
    const name = book.typedTitle.trim() || 'Word search';
    if (addLists([{ name, text: book.typed, givenTitle: book.typedTitle.trim() }]))
      change({ typed: '', typedTitle: '' });
  }

  return (
    <>
      <SourcePicker
        label="Themes and saved puzzles"
        several
        onGame={({ puzzle, paperwork }) => add([puzzle], readSetup(paperwork?.setup)?.options.list)}
        onThemes={(themes) => add(themes)}
      />
      <details>
        <summary>Add your own lists</summary>
        <div className="stack">
          <TextField
            label="Title of the list"
            maxLength={200}
            value={book.typedTitle}
            onChange={(typedTitle) => change({ typedTitle })}
          />
          <TextField label="Its words" rows={3} value={book.typed} onChange={(typed) => change({ typed })} />
          <Check label="A puzzle for each week or heading" value={apart} onChange={setApart} />
          <div className="row">
            <button
              type="button"
              className="button"
              aria-disabled={!book.typed.trim()}
              onClick={() => book.typed.trim() && addTyped()}
            >
              Add this list
            </button>
            <button type="button" className="button" onClick={() => chooser.current?.click()}>
              Lists from files
            </button>
            <input
              ref={chooser}
              type="file"
              multiple
              hidden
              onChange={({ target }) => {
                addFiles([...(target.files ?? [])]);
                target.value = '';
              }}
            />
          </div>
        </div>
      </details>
      <JobProgress label="Reading the lists" job={reading} />
      <Problems problems={warnings.map((message) => ({ message }))} />
      <BookContents book={book} change={change} />
    </>
  );
}
