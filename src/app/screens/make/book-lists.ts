import { accountOf, UNNAMED_LIST } from '../../../read/text/ledger.ts';
import type { Language } from '../../../core/puzzle/languages.ts';
import { titleFromFileName, type BookList } from '../../../make/recipes/book.ts';
import { tryList } from '../../parts/reading/text.ts';
import { say } from '../../messages/say.ts';
import { isNote, type Note } from '../../../core/puzzle/note.ts';

export interface ListFile {
  readonly name: string;
  readonly text: string;
  readonly givenTitle?: string;
  readonly notes?: readonly (string | Note)[];
}

/** What a file adds to a book. With `apart`, each of its headed lists is a puzzle of its own. */
export function listsIn(
  { name, text, givenTitle, notes = [] }: ListFile,
  language: Language,
  apart: boolean,
) {
  const whole = tryList(text, { language });
  const title = givenTitle || whole.title || titleFromFileName(name);
  const headings = apart ? whole.lists.map((list) => list.name) : [];
  const listUnder = (heading: string): BookList => ({
    title: heading === UNNAMED_LIST ? title : [givenTitle, heading].filter(Boolean).join(': '),
    targets: tryList(text, { language, skippedLists: headings.filter((other) => other !== heading) }).targets,
  });
  const lists = (headings.length > 0 ? headings.map(listUnder) : [{ title, targets: whole.targets }]).filter(
    ({ targets }) => targets.length > 0,
  );
  const { warnings } = headings.length > 0 ? accountOf({ ...whole, lists: [] }) : whole;
  const said = [
    ...notes,
    ...warnings.map(({ message }) => message),
    ...(lists.length > 0 ? [] : ['It gave no words, and was not added.']),
  ];
  return { lists, notes: said.map((message) => `${name}: ${isNote(message) ? say(message) : message}`) };
}
