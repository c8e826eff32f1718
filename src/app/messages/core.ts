// The wording of the notes from `core/`.

export const CORE = {};

type Table = typeof CORE;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
