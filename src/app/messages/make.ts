// The wording of the notes from `make/`.

export const MAKE = {};

type Table = typeof MAKE;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
