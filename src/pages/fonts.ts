import { FACES, fontPath, type Face, type Fonts } from './faces.ts';
import { isText, type Page } from './marks.ts';
import { lettersLacking } from './text.ts';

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

export const loadFonts = async (faces: readonly Face[], read: ReadSiteFile): Promise<Fonts> =>
  new Map(await Promise.all(faces.map(async (face) => [face, await read(fontPath(face))] as const)));
