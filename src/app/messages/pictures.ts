// The wording of the notes from `read/picture/` and `read/documents/`.

export const PICTURES = {};

type Table = typeof PICTURES;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
