import './make.css';
import { plural, t } from '@lingui/core/macro';
import owl from 'emoji:owl';
import { useRef } from 'react';
import { spreadNotes } from '../../../make/print/notes.ts';
import type { BookDraft } from '../../../make/recipes/book-draft.ts';
import { say } from '../../messages/say.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { TextField } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { PictureChoices } from '../../parts/PictureChoices.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { Screen } from '../../parts/Screen.tsx';
import { useRecord } from '../../parts/use-records.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { BOOK } from '../../shelf/making-kinds.ts';
import { themesOf } from '../../store/themes.ts';
import { Button, OutputButtons, Preview } from '../print/Preview.tsx';
import { SheetFields } from '../print/SheetFields.tsx';
import { useOutputs } from '../print/use-outputs.ts';
import { ThemePicture, WAY_PICTURES } from '../puzzles/Themes.tsx';
import { BookContents } from './BookContents.tsx';
import { BookSources } from './BookSources.tsx';
import { LanguageFields } from './ListLanguage.tsx';
import { GridFold, levelChoices } from './RecipeFields.tsx';
import { useBook, type BookProps } from './use-book.ts';
import { DeleteButton, MAKE, Missing } from './YourWork.tsx';

const USUAL_SIZE = { height: 15, width: 15 };
const MOST_PICTURES = 4;

export default function BookScreen({ id = '' }: { id?: string | undefined }) {
  const book = useRecord(BOOK, id);
  if (book === undefined) return null;
  if (!book)
    return (
      <Missing title={t`Your book`} text={t`That book is not in this browser. It may have been deleted.`} />
    );
  return <Bindery key={id} id={id} book={book} />;
}

/** The title and the author are written straight on the cover, which wears the pictures of its first themes. */
function Cover({ book: { title, byline, entries }, change }: BookProps) {
  const { core } = useGameStore();
  const themes = useTask(() => themesOf(core).categories()).output?.flatMap((category) => category.themes);
  const pictureOf = new Map(themes?.map(({ id, picture }) => [id, picture]));
  const pictures = new Set(
    entries.flatMap(({ source }) => ('id' in source && pictureOf.get(source.id)) || []),
  );
  return (
    <div className="book-cover">
      <div className="book-cover-pictures">
        {pictures.size === 0 && <Emoji src={owl} />}
        {[...pictures].slice(0, MOST_PICTURES).map((name) => (
          <ThemePicture key={name} name={name} />
        ))}
      </div>
      <TextField
        label={t`Title of the book`}
        className="book-cover-title"
        placeholder={t`Puzzle book`}
        maxLength={200}
        value={title}
        onChange={(typed) => change({ title: typed })}
      />
      <TextField
        label={t`Author or subtitle`}
        maxLength={200}
        value={byline}
        onChange={(typed) => change({ byline: typed })}
      />
    </div>
  );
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
          <Cover book={book} change={change} />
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
          <PictureChoices
            label={t`Make lists and themes as`}
            value={book.way}
            choices={[...levelChoices(), ['mosaic', t`Mosaics`] as const].map(
              ([way, name]) => [way, name, <Emoji key={way} src={WAY_PICTURES[way]} />] as const,
            )}
            onChange={(way) => change({ way })}
          />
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
