import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { suggestLanguages } from '../../../make/generator/list-language.ts';
import { titleOf } from '../../../make/print/sheet.ts';
import { LANGUAGES } from '../../../core/puzzle/languages.ts';
import { MAX_BOOK_PUZZLES } from '../../../core/puzzle/limits.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import {
  withoutEntries,
  withRemovalUndone,
  type BookDraft,
  type BookEntry,
} from '../../../make/recipes/book-draft.ts';
import { onceOnly } from '../../parts/once-only.ts';
import type { BookProps } from './BookFields.tsx';
import { languageName } from '../../messages/names.ts';

const nameOf = ({ source }: BookEntry): string => ('grid' in source ? titleOf(source) : source.title);

/** Lists that seem to be in another language than they are made in, by that language. */
function Suggestions({ book, change }: BookProps) {
  const { entries, language: usual } = book;
  const suggested = useMemo(
    () =>
      entries.map(({ source, language = usual }) =>
        'targets' in source && !('grid' in source)
          ? suggestLanguages({ language, targets: source.targets })
          : [],
      ),
    [entries, usual],
  );
  return [...new Set(suggested.flat())].map((language) => {
    const lists = entries.filter((_, i) => suggested[i]?.includes(language));
    const subject =
      lists.length > 3 ? plural(lists.length, 'list') : lists.map((list) => `“${nameOf(list)}”`).join(', ');
    const { name } = LANGUAGES[language];
    const choose = () =>
      change({ entries: entries.map((entry) => (lists.includes(entry) ? { ...entry, language } : entry)) });
    return (
      <div key={language} className="callout with-action">
        <p>{`${subject} may be in ${name}.`}</p>
        <button type="button" className="button small" onClick={choose}>
          Use {name}
        </button>
      </div>
    );
  });
}

function PutBack({ book, change }: BookProps) {
  const removed = book.removals?.[0]?.entries ?? [];
  const [first] = removed;
  if (!first || book.entries.length + removed.length > MAX_BOOK_PUZZLES) return null;
  return (
    <button type="button" className="link" onClick={onceOnly(() => change(withRemovalUndone(book)))}>
      Put {removed.length > 1 ? `the ${plural(removed.length, 'puzzle')}` : `“${nameOf(first)}”`} back
    </button>
  );
}

export function BookContents({ book, change }: BookProps) {
  const { entries } = book;
  if (entries.length === 0) return <PutBack book={book} change={change} />;

  const button = (name: string, icon: ReactNode, result: Partial<BookDraft> | false) => (
    <button
      type="button"
      className="button small quiet icon"
      aria-label={name}
      aria-disabled={!result}
      onClick={onceOnly(() => result && change(result))}
    >
      {icon}
    </button>
  );
  const moved = (from: number, to: number) =>
    to >= 0 &&
    to < entries.length && { entries: entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]!) };
  return (
    <>
      <ol className="book-contents" aria-label="Puzzles of the book">
        {entries.map((entry, i) => (
          <li key={entry.id}>
            <span>{`${i + 1}. ${nameOf(entry)}${entry.language ? ` (${languageName(entry.language)})` : ''}`}</span>
            {button(`Move ${nameOf(entry)} up`, <ArrowUp size={16} />, moved(i, i - 1))}
            {button(`Move ${nameOf(entry)} down`, <ArrowDown size={16} />, moved(i, i + 1))}
            {button(`Remove ${nameOf(entry)}`, <X size={16} />, withoutEntries(book, i, 1))}
          </li>
        ))}
      </ol>
      <div className="row spread">
        <span className="soft">{plural(entries.length, 'puzzle')}</span>
        <button
          type="button"
          className="link"
          onClick={onceOnly(() => change(withoutEntries(book, 0, entries.length)))}
        >
          Empty the book
        </button>
      </div>
      <PutBack book={book} change={change} />
      <Suggestions book={book} change={change} />
    </>
  );
}
