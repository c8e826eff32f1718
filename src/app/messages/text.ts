// The wording of the notes from `read/text/` and the library's arguments.

export const TEXT = {};

type Table = typeof TEXT;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
