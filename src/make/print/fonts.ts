import { FACES, fontPath, type Face, type Fonts, isText, type Page } from './marks.ts';
import type { PrintRun } from './sheet.ts';
import { lettersLacking, tidy } from './text.ts';

const LETTERS_NAMED = 8;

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

export const describeLacking = (lacking: readonly string[]): string =>
  `The PDF's fonts cover Latin, Greek and Cyrillic, and lack ${lacking.slice(0, LETTERS_NAMED).join(' ')}${lacking.length > LETTERS_NAMED ? ' and others' : ''}. Print gives a PDF in any script: choose "Save as PDF" as the printer.`;

/** The letters that stand in the way of a PDF. Drawing a whole book is slow, so the run's own text is tried first. */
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
