import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { isScannable } from '../../documents/file-kind.ts';
import { titleOf } from '../../pages/sheet.ts';
import { messageOf } from '../../puzzle/input-error.ts';
import { MAX_BOOK_PUZZLES } from '../../puzzle/limits.ts';
import { plural } from '../../puzzle/plural.ts';
import { titleFromFileName } from '../../recipes/book.ts';
import { readTextFile } from '../../store/files.ts';
import type { JobOptions } from '../../store/store.ts';
import { TextField } from '../parts/fields.tsx';
import { JobProgress } from '../parts/JobProgress.tsx';
import { Problems } from '../parts/Problems.tsx';
import { Segments } from '../parts/Segments.tsx';
import { useTask } from '../parts/use-task.ts';
import { SheetFields } from '../print/SheetFields.tsx';
import { tryList } from '../reading/text.ts';
import { useActions } from '../store.ts';
import { ListLanguage } from './ListLanguage.tsx';
import { LEVEL_CHOICES, SizeChoice } from './RecipeFields.tsx';
import { SourcePicker } from './SourcePicker.tsx';
import type { BookDraft, BookEntry } from './use-book.ts';

interface Props {
  readonly book: BookDraft;
  readonly change: (part: Partial<BookDraft>) => void;
}

interface ListFile {
  readonly name: string;
  readonly text: string;
  readonly givenTitle?: string;
  readonly notes?: readonly string[];
}

const USUAL_SIZE = { height: 15, width: 15 };
const WAYS = [...LEVEL_CHOICES, ['mosaic', 'Mosaics']] as const;

const nameOf = ({ source }: BookEntry): string => ('grid' in source ? titleOf(source) : source.title);

function Contents({ book: { entries }, change }: Props) {
  const button = (name: string, icon: ReactNode, result: readonly BookEntry[] | false) => (
    <button
      type="button"
      className="button small quiet icon"
      aria-label={name}
      aria-disabled={!result}
      onClick={() => result && change({ entries: result })}
    >
      {icon}
    </button>
  );
  const moved = (from: number, to: number) =>
    to >= 0 && to < entries.length && entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]!);
  return (
    <>
      <ol className="book-contents" aria-label="Puzzles of the book">
        {entries.map((entry, i) => (
          <li key={entry.id}>
            <span>{`${i + 1}. ${nameOf(entry)}`}</span>
            {button(`Move ${nameOf(entry)} up`, <ArrowUp size={16} />, moved(i, i - 1))}
            {button(`Move ${nameOf(entry)} down`, <ArrowDown size={16} />, moved(i, i + 1))}
            {button(`Remove ${nameOf(entry)}`, <X size={16} />, entries.toSpliced(i, 1))}
          </li>
        ))}
      </ol>
      <div className="row spread">
        <span className="soft">{plural(entries.length, 'puzzle')}</span>
        <button type="button" className="link" onClick={() => change({ entries: [] })}>
          Empty the book
        </button>
      </div>
    </>
  );
}

/** What goes into the book. */
export function BookSources({ book, change }: Props) {
  const { newId, run, setAlert } = useActions();
  const reading = useTask();
  const [warnings, setWarnings] = useState<string[]>([]);
  const chooser = useRef<HTMLInputElement>(null);
  // Files and themes arrive late, when the book may have changed.
  const latest = useRef(book.entries);
  useEffect(() => void (latest.current = book.entries), [book.entries]);

  function hasRoomFor(count: number): boolean {
    const total = latest.current.length + count;
    setAlert(
      total > MAX_BOOK_PUZZLES
        ? `That would make ${total} puzzles, past the limit of ${MAX_BOOK_PUZZLES} a book.`
        : null,
    );
    return total <= MAX_BOOK_PUZZLES;
  }

  function add(sources: readonly BookEntry['source'][]): boolean {
    if (!hasRoomFor(sources.length)) return false;
    latest.current = [...latest.current, ...sources.map((source) => ({ id: newId(), source }))];
    change({ entries: latest.current });
    return true;
  }

  function addLists(lists: readonly ListFile[]): boolean {
    const read = lists.map((list) => ({ ...list, ...tryList(list.text, { language: book.language }) }));
    setWarnings(
      read.flatMap(({ name, notes = [], targets, warnings: own }) =>
        [
          ...notes,
          ...own.map(({ message }) => message),
          ...(targets.length > 0 ? [] : ['It gave no words, and was not added.']),
        ].map((message) => `${name}: ${message}`),
      ),
    );
    const usable = read.filter(({ targets }) => targets.length > 0);
    return (
      usable.length > 0 &&
      add(
        usable.map(({ name, givenTitle, title, targets }) => ({
          title: givenTitle || title || titleFromFileName(name),
          targets,
        })),
      )
    );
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
        onGame={({ puzzle }) => add([puzzle])}
        onThemes={add}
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
      {book.entries.length > 0 && <Contents book={book} change={change} />}
    </>
  );
}

export function BookFields({ book, change }: Props) {
  const { options } = book;
  return (
    <>
      <div className="pair">
        <TextField
          label="Title of the book"
          placeholder="Puzzle book"
          maxLength={200}
          value={book.title}
          onChange={(title) => change({ title })}
        />
        <TextField
          label="Author or subtitle"
          maxLength={200}
          value={book.byline}
          onChange={(byline) => change({ byline })}
        />
      </div>
      <Segments
        label="Make lists and themes as"
        value={book.way}
        choices={WAYS}
        onChange={(way) => change({ way })}
      />
      <SizeChoice
        automatic="To suit each"
        size={book.size}
        present={USUAL_SIZE}
        onChange={(size) => change({ size })}
      />
      <SheetFields
        of="book"
        list={options.list}
        options={options}
        change={(part) => change({ options: { ...options, ...part } })}
      />
      <ListLanguage
        label="Language of the lists"
        lettering={book}
        targets={book.entries.flatMap(({ source }) =>
          'targets' in source && !('grid' in source) ? source.targets : [],
        )}
        onChange={change}
      />
    </>
  );
}
