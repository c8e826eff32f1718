import type { BookDraft } from '../../../make/recipes/book-draft.ts';
import { TextField } from '../../parts/fields.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { SheetFields } from '../print/SheetFields.tsx';
import { ListLanguage } from './ListLanguage.tsx';
import { LEVEL_CHOICES, SizeChoice } from './RecipeFields.tsx';

export interface BookProps {
  readonly book: BookDraft;
  readonly change: (part: Partial<BookDraft>) => void;
}

const USUAL_SIZE = { height: 15, width: 15 };
const WAYS = [...LEVEL_CHOICES, ['mosaic', 'Mosaics']] as const;
/** A language is suggested for each list by itself, beside the contents. */
const NO_TARGETS: readonly never[] = [];

export function BookFields({ book, change }: BookProps) {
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
      <ListLanguage label="Language of the lists" lettering={book} targets={NO_TARGETS} onChange={change} />
    </>
  );
}
