import { BOOK_FORM, type BookDraft } from '../../make/recipes/book-draft.ts';
import { savedRecord } from './saved-record.ts';

/** The book that is open in Make. */
export const savedBook = savedRecord<BookDraft, null>('book', BOOK_FORM, null);
