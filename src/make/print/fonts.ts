import { note, type Note } from '../../core/puzzle/note.ts';
import { FACES, fontPath, isText, type Face, type Fonts, type Page } from './marks.ts';
import type { PrintRun } from './sheet.ts';
import { lettersLacking, tidy } from './text.ts';

/** Gives the bytes of one of the site's files, by its path. */
export type ReadSiteFile = (path: string) => Promise<Uint8Array>;

/** The faces that the pages use, and the letters of theirs that those faces lack. */
export function surveyText(pages: readonly Page[]): { faces: Face[]; lacking: string[] } {
  const [used, lacking] = [new Set<Face>(), new Set<string>()];
  for (const page of pages) {
    for (const { text, face } of page.draw().filter(isText)) {
      used.add(face);
      for (const letter of lettersLacking(text, face)) lacking.add(letter);
    }
  }
  return { faces: FACES.filter((face) => used.has(face)), lacking: [...lacking] };
}

export const describeLacking = (lacking: readonly string[]): Note => note('pdf-lacks-letters', lacking);

/** The letters that the PDF's fonts lack. Drawing a book is slow, so the source text is checked first. */
export function lackingForPdf({ sheets, book }: PrintRun, pages: readonly Page[]): string[] {
  const texts = sheets.flatMap(({ puzzle: { title, description, message, grid, targets } }) => [
    title,
    description,
    message,
    grid.tiles.join(''),
    ...targets.flatMap(({ text, clue }) => [text, clue]),
  ]);
  const written = tidy([book?.title, book?.byline, ...texts].join(' '));
  return lettersLacking(written, 'regular').length > 0 ? surveyText(pages).lacking : [];
}

export const loadFonts = async (faces: readonly Face[], read: ReadSiteFile): Promise<Fonts> =>
  new Map(await Promise.all(faces.map(async (face) => [face, await read(fontPath(face))] as const)));
