import './make.css';
import { plural, t } from '@lingui/core/macro';
import { useRef } from 'react';
import { spreadNotes } from '../../../make/print/notes.ts';
import type { BookDraft } from '../../../make/recipes/book-draft.ts';
import { say } from '../../messages/say.ts';
import { TextField } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { Screen } from '../../parts/Screen.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { useRecord } from '../../parts/use-records.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { BOOK } from '../../shelf/making-kinds.ts';
import { Button, OutputButtons, Preview } from '../print/Preview.tsx';
import { SheetFields } from '../print/SheetFields.tsx';
import { useOutputs } from '../print/use-outputs.ts';
import { BookContents } from './BookContents.tsx';
import { BookSources } from './BookSources.tsx';
import { LanguageFields } from './ListLanguage.tsx';
import { GridFold, levelChoices } from './RecipeFields.tsx';
import { useBook, type BookProps } from './use-book.ts';
import { DeleteButton, MAKE, Missing } from './YourWork.tsx';

const USUAL_SIZE = { height: 15, width: 15 };

export default function BookScreen({ id = '' }: { id?: string | undefined }) {
  const book = useRecord(BOOK, id);
  if (book === undefined) return null;
  if (!book)
    return (
      <Missing title={t`Your book`} text={t`That book is not in this browser. It may have been deleted.`} />
    );
  return <Bindery key={id} id={id} book={book} />;
}

function Bindery({ id, book }: { id: string; book: BookDraft }) {
  const { core, actions } = useGameStore();
  const { entries, options } = book;
  const change: BookProps['change'] = (part) => {
    const now = core.shelf.peek(BOOK, id)?.value ?? book;
    void core.shelf.put(BOOK, id, { ...now, ...(typeof part === 'function' ? part(now) : part) });
  };
  const { run, job, notes: ofPuzzles } = useBook(book);
  const outputs = useOutputs(run);
  const notes = [...spreadNotes(outputs.pages ?? []).map(say), ...ofPuzzles];
  const warningsPlace = useRef<HTMLDivElement>(null);
  const hasEntries = entries.length > 0;
  const footer = hasEntries && (
    <OutputButtons
      outputs={outputs}
      news={run && plural(run.sheets.length, { one: '# puzzle', other: '# puzzles' })}
      warnings={{ count: notes.length, place: warningsPlace }}
      progress={<JobProgress label={t`Making the puzzles`} job={job} />}
    />
  );

  return (
    <Screen title={t`Your book`} back={MAKE} footer={footer}>
      <div className="print-columns workshop">
        <div className="stack">
          <div className="card cards sheet-choices" data-wash="blue">
            <TextField
              label={t`Title of the book`}
              placeholder={t`Puzzle book`}
              maxLength={200}
              value={book.title}
              onChange={(title) => change({ title })}
            />
            <TextField
              label={t`Author or subtitle`}
              maxLength={200}
              value={book.byline}
              onChange={(byline) => change({ byline })}
            />
          </div>
          <BookSources book={book} change={change} />
          <BookContents book={book} change={change} />
          <div ref={warningsPlace} className="warnings" tabIndex={-1}>
            <Problems problems={notes.map((message) => ({ message }))} />
          </div>
        </div>
        <Preview
          outputs={outputs}
          placeholder={!hasEntries && t`Add themes, lists or saved puzzles, and the book appears here.`}
        >
          {hasEntries && <Button onClick={() => change({ seed: actions.newId() })}>{t`Shuffle`}</Button>}
        </Preview>
        <div className="stack">
          <div className="card">
            <Segments
              label={t`Make lists and themes as`}
              value={book.way}
              choices={[...levelChoices(), ['mosaic', t`Mosaics`]]}
              onChange={(way) => change({ way })}
            />
          </div>
          <GridFold
            automatic={t`To suit each`}
            size={book.size}
            present={USUAL_SIZE}
            onChange={(size) => change({ size })}
          />
          <SheetFields
            isBook
            list={options.list}
            options={options}
            change={(part) => change({ options: { ...options, ...part } })}
          />
          <LanguageFields label={t`Language of the lists`} lettering={book} onChange={change} />
          <DeleteButton kind={BOOK} id={id} label={t`Delete this book`} />
        </div>
      </div>
    </Screen>
  );
}
