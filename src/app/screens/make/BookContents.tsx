import { plural, t } from '@lingui/core/macro';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { MAX_BOOK_PUZZLES } from '../../../core/puzzle/limits.ts';
import { suggestLanguages } from '../../../make/generator/list-language.ts';
import { titleOf } from '../../../make/print/sheet.ts';
import {
  withoutEntries,
  withRemovalUndone,
  type BookDraft,
  type BookEntry,
} from '../../../make/recipes/book-draft.ts';
import { isolate, languageName } from '../../messages/names.ts';
import { ignoreSecondTap } from '../../parts/second-tap.ts';
import { Button } from '../print/Preview.tsx';
import { UseLanguage } from './ListLanguage.tsx';
import type { BookProps } from './use-book.ts';
import { listWords } from './use-made.ts';

const MOST_NAMED = 3;

const nameOf = ({ source }: BookEntry): string => isolate('grid' in source ? titleOf(source) : source.title);

/** Offers another language for the lists that seem to be in it. */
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
  return [...new Set(suggested.flat())].map((code) => {
    const lists = entries.filter((_, i) => suggested[i]?.includes(code));
    const language = languageName(code);
    const choose = () =>
      change({
        entries: entries.map((entry) => (lists.includes(entry) ? { ...entry, language: code } : entry)),
      });
    return (
      <div key={code} className="callout with-action">
        <p>
          {lists.length > MOST_NAMED
            ? t`${plural(lists.length, { one: '# list', other: '# lists' })} may be in ${language}.`
            : t`${{ titles: listWords(lists.map((list) => t`“${{ title: nameOf(list) }}”`)) }} may be in ${language}.`}
        </p>
        <UseLanguage code={code} onClick={choose} />
      </div>
    );
  });
}

export function BookContents({ book, change }: BookProps) {
  const { entries } = book;
  const removed = book.removals?.[0]?.entries ?? [];
  if (entries.length + removed.length === 0) return null;

  /** Each of these changes puts another button under the finger. */
  function rearrange(part: Partial<BookDraft>): void {
    ignoreSecondTap();
    change(part);
  }
  const button = (name: string, icon: ReactNode, result: Partial<BookDraft> | false) => (
    <Button
      look="small quiet icon"
      aria-label={name}
      off={!result}
      onClick={() => result && rearrange(result)}
    >
      {icon}
    </Button>
  );
  const moved = (from: number, to: number) =>
    to >= 0 &&
    to < entries.length && { entries: entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]!) };
  return (
    <div className="card stack">
      <div className="row spread">
        <h2>{plural(entries.length, { one: '# puzzle', other: '# puzzles' })}</h2>
        <Button
          look="small quiet"
          off={entries.length === 0}
          onClick={() => rearrange(withoutEntries(book, 0, entries.length))}
        >
          {t`Empty the book`}
        </Button>
      </div>
      <ol className="book-contents" aria-label={t`Puzzles of the book`}>
        {entries.map((entry, i) => {
          const title = nameOf(entry);
          return (
            <li key={entry.id}>
              <b>{i + 1}</b>
              <span>
                <bdi>{title}</bdi> {entry.language && <small>{languageName(entry.language)}</small>}
              </span>
              {button(t`Move ${title} up`, <ArrowUp size={16} />, moved(i, i - 1))}
              {button(t`Move ${title} down`, <ArrowDown size={16} />, moved(i, i + 1))}
              {button(t`Remove ${title}`, <X size={16} />, withoutEntries(book, i, 1))}
            </li>
          );
        })}
      </ol>
      {removed[0] && entries.length + removed.length <= MAX_BOOK_PUZZLES && (
        <button type="button" className="link" onClick={() => rearrange(withRemovalUndone(book))}>
          {removed.length > 1
            ? plural(removed.length, { one: 'Put the # puzzle back', other: 'Put the # puzzles back' })
            : t`Put “${{ title: nameOf(removed[0]) }}” back`}
        </button>
      )}
      <Suggestions book={book} change={change} />
    </div>
  );
}
