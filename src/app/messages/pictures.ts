// The wording of the notes about pictures, from `read/picture/` and `read/documents/`.
import { plural, t } from '@lingui/core/macro';

const withAdvice = (problem: string) =>
  t`${problem} Lay the page flat in good light, fill the frame with the grid, tap to focus, and hold still.`;

export const PICTURES = {
  'too-many-pixels': (width: number, height: number, most: number) =>
    t`A picture of ${width}×${height} is past the limit of ${most} megapixels.`,
  'picture-damaged': () => t`This picture is damaged or incomplete, and cannot be opened.`,
  'picture-unsupported': (type: string) =>
    t`This ${type} picture cannot be opened here. Save it as a JPEG or a PNG.`,
  'no-grid-in-picture': () => withAdvice(t`No grid of letters was found in this picture.`),
  'no-grid-blurred': () => withAdvice(t`No grid of letters was found in this picture, which looks blurred.`),
  'no-grid-in-first-pictures': (count: number) =>
    t`No grid of letters was found in this file's text or its first ${plural(count, { one: 'picture', other: '# pictures' })}.`,

  'caution-dice': () => t`Dice are hard to read, so check these against the tray.`,
  'caution-blurred': () => withAdvice(t`This picture is blurred or small, so the reading is unsure.`),
  'caution-unsure': () => withAdvice(t`Many letters are unsure, so check them against the picture.`),
  'caution-turned': () => t`The letters do not seem to be upright this way. Turn the picture until they are.`,
  'caution-script': () =>
    t`These letters seem to be in another script, or in an unusual type. Only Latin letters can be read from a picture.`,
  'caution-marks': () =>
    t`Some letters bear marks, which were left off. Choose the puzzle's language to keep them.`,

  'picture-other-grid': () => t`This picture holds more than one grid. Crop it to read another.`,
  'picture-cell': (tile: string, row: number, column: number) => t`"${tile}" at row ${row}, column ${column}`,
  'picture-unsure-cells': (count: number, named: readonly string[]) => {
    const places = [...named, ...(count > named.length ? [t`and more`] : [])].join('; ');
    return t`Unsure of ${plural(count, { one: '# cell', other: '# cells' })}: ${places}.`;
  },
  'picture-list-cut': () =>
    t`This picture has more text than can be read at once, so the list may lack words. Check it, and add the rest.`,
  'picture-list-unread': (count: number) =>
    plural(count, {
      one: '# line looks like part of a word list, but was not read as one. Add any words that are missing.',
      other: '# lines look like a word list, but were not read as one. Add any words that are missing.',
    }),
  'picture-unsure-words': (words: readonly string[]) =>
    t`Check these words of the list against the picture: ${{ words: words.join(', ') }}.`,
  'picture-word-unplaced': (text: string) =>
    t`"${text}" was left out of the list, because the grid does not spell it.`,
  'words-from-picture': () => t`These words were read from a picture, so check their spelling.`,
  'first-pictures-only': (count: number) =>
    t`Only the first ${plural(count, { one: 'picture was', other: '# pictures were' })} read.`,
};

type Table = typeof PICTURES;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
