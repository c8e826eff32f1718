import { readPuzzle } from '../text/read-puzzle.ts';
import { readTargets } from '../text/read-targets.ts';
import type { Pixels } from '../picture/plane.ts';
import { holdsGrid, NoGridError, readPicture, readWords } from '../picture/read-picture.ts';
import { LIST_IS_CUT, type PictureReading } from '../picture/reading.ts';
import { mayBeTitle } from '../picture/title.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { checkFileSize, kindOf, locked } from './file-kind.ts';
import { textOfRows, type Page } from './page.ts';
import { openPicture } from './picture-file.ts';
import { puzzlesIn } from './split-page.ts';
import type { Tools } from './tools.ts';

/** A puzzle that a file holds as text, or a page that may show one. */
type Part = { readonly name: string } & (
  { readonly text: string } | { readonly picture: () => Promise<Pixels>; readonly knownText: string }
);

export type Found = {
  /** The names of the file's puzzles, or none if it has only one. */
  readonly choices: readonly string[];
  readonly chosen: number;
} & ({ readonly text: string } | { readonly reading: PictureReading });

/** Looking at a page takes about a second, and a refusal must come within seconds. */
const MOST_PICTURES = 5;

async function pagesOf(bytes: Uint8Array, tools: Tools): Promise<Page[]> {
  checkFileSize(bytes.length);
  const file = kindOf(bytes);
  switch (file?.kind) {
    case 'picture':
      return [{ name: 'Picture', rows: [], picture: () => openPicture(bytes, file.type, tools) }];
    case 'pdf':
      return (await import('./pdf.ts')).openPdf(bytes, tools);
    case 'zip':
      return (await import('./office.ts')).openOffice(bytes, tools);
    default:
      // Office wraps a locked .docx or .xlsx in its old container, whose names are in UTF-16.
      if (new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage')) throw locked('document');
      throw new InputError('This is an Office file of the old kind. Save it as .docx, .xlsx or PDF.');
  }
}

/** Null where the readers of text find no puzzle. */
function tryToRead(text: string) {
  try {
    return readPuzzle(text).puzzle;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A list may be on a page or a sheet of its own. It belongs to a grid that has none, and spells it. */
function withList(text: string, spare: string): string {
  const whole = spare && !tryToRead(text)?.targets.length && tryToRead(`${text}\n\n${spare}`);
  return whole && 2 * placeTargets(whole).missing.length < whole.targets.length
    ? `${text}\n\n${spare}`
    : text;
}

function partsOf(pages: readonly Page[]): Part[] {
  const exact = pages.flatMap(({ name, puzzleFile }) => (puzzleFile ? { name, text: puzzleFile } : []));
  if (exact.length > 0) return exact;
  const puzzles = pages.map(({ rows }) => puzzlesIn(rows));
  const spareText = (index: number) => (puzzles[index]?.length === 0 ? textOfRows(pages[index]!.rows) : '');
  const seen = new Set<string>();
  return pages.flatMap(({ name, rows, picture }, index): Part[] => {
    const own = puzzles[index]!;
    if (own.length === 0 && picture) {
      // A document's pictures follow its text, and have none of their own.
      return [
        { name, picture, knownText: textOfRows(rows) || (name.startsWith('Page') ? '' : spareText(0)) },
      ];
    }
    return own.flatMap(({ letters, text }, at) => {
      if (seen.has(letters)) return [];
      seen.add(letters);
      const whole = withList(withList(text, spareText(index + 1)), spareText(index - 1));
      return { name: own.length > 1 ? `${name}, grid ${at + 1}` : name, text: whole };
    });
  });
}

/** Its place in the file, and its title where that is known without reading a picture. */
function labelOf(part: Part): string {
  const title =
    'text' in part ? tryToRead(part.text)?.title : part.knownText.trim().split('\n', 1).find(mayBeTitle);
  return title && title !== part.name ? `${part.name}: ${title}` : part.name;
}

export interface FindOptions {
  /** Which of the file's choices to read. Without it, the first that holds a puzzle. */
  readonly choice?: number;
  readonly turns?: number;
  /** Sees each picture before it is read, and gives the part of it to read. */
  readonly prepare?: (pixels: Pixels) => Pixels;
}

async function holdsAnother(parts: readonly Part[]): Promise<boolean> {
  if (parts.some((part) => 'text' in part)) return true;
  for (const part of parts.slice(0, MOST_PICTURES)) {
    if ('picture' in part && (await part.picture().then(holdsGrid, () => false))) return true;
  }
  return false;
}

/** Finds a puzzle in a file that `kindOf` knows. A document's own text comes before any reading of pictures. */
export async function findPuzzle(bytes: Uint8Array, tools: Tools, options: FindOptions = {}): Promise<Found> {
  const { choice, turns, prepare = (pixels) => pixels } = options;
  const pages = await pagesOf(bytes, tools);
  const parts = partsOf(pages);
  const choicesAfter = async (index: number) =>
    (choice === undefined ? await holdsAnother(parts.slice(index + 1)) : parts.length > 1)
      ? parts.map(labelOf)
      : [];

  const refusals: NoGridError[] = [];
  for (const [chosen, part] of parts.entries()) {
    if (choice !== undefined && chosen !== choice) continue;
    if ('text' in part) return { text: part.text, chosen, choices: await choicesAfter(chosen) };
    if (refusals.length === MOST_PICTURES) continue;
    try {
      const pixels = prepare(await part.picture());
      const reading = await readPicture(pixels, {
        recogniser: tools.recogniser,
        knownText: part.knownText,
        turns,
      });
      return { reading, chosen, choices: await choicesAfter(chosen) };
    } catch (error) {
      if (!(error instanceof NoGridError) || choice !== undefined) throw error;
      refusals.push(error);
    }
  }

  // The readers of text know more layouts, and say best what is wrong with a grid.
  const text = pages.map(({ rows }) => textOfRows(rows)).join('\n\n');
  if (text.trim() && (parts.length === 0 || tryToRead(text))) return { text, chosen: 0, choices: [] };
  if (pages.length === 1 && refusals[0]) throw refusals[0];
  const where =
    parts.length > MOST_PICTURES ? `its text or its first ${MOST_PICTURES} pictures` : 'this file';
  throw new NoGridError(`No grid of letters was found in ${where}.`);
}

/** The text of a word list in a file that `kindOf` knows, with what must be said about its reading. */
export async function findList(bytes: Uint8Array, tools: Tools): Promise<{ text: string; notes: string[] }> {
  const pages = await pagesOf(bytes, tools);
  const puzzles = partsOf(pages).filter((part) => 'text' in part);
  if (puzzles[0])
    return { text: puzzles[0].text, notes: puzzles.length > 1 ? [firstOfSeveral(puzzles[0].name)] : [] };

  const filled = pages.filter(({ rows }) => textOfRows(rows).trim());
  // Each sheet of a workbook is a list of its own, where the pages of a PDF run on.
  const areSheets = filled.length > 1 && kindOf(bytes)?.kind === 'zip';
  const text = filled
    .map(({ name, rows }) => (areSheets ? `# ${name}\n` : '') + textOfRows(rows))
    .join('\n\n')
    .trim();
  const pictures = pages.flatMap(({ picture }) => picture ?? []);
  // A scan may bear a line of real text, such as the scanner's name.
  const isEnough = () => pictures.length === 0 || text.length > 2000 || readTargets(text).targets.length > 2;
  if (text && isEnough()) return { text, notes: [] };
  const lists = [];
  for (const picture of pictures.slice(0, MOST_PICTURES)) lists.push(await readWords(await picture(), tools));
  const words = lists.flatMap((list) => list.words);
  if (words.length === 0 && !text) throw new InputError('No words were found in this file.');
  if (words.length === 0) return { text, notes: [] };
  const notes = ['These words were read from a picture, so check their spelling.'];
  if (lists.some(({ isListCut }) => isListCut)) notes.push(LIST_IS_CUT);
  if (pictures.length > MOST_PICTURES) notes.push(`Only the first ${MOST_PICTURES} pictures were read.`);
  return { text: words.join('\n'), notes };
}

export const firstOfSeveral = (name: string): string =>
  `This file holds several puzzles. Only the first was read (${name}).`;
