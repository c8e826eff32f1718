// The wording of the notes from `together/` and the page's own workings.

export const APP = {};

type Table = typeof APP;
declare module '../../core/puzzle/note.ts' {
  interface Wording extends Table {}
}
