import type { Language } from '../../core/puzzle/languages.ts';
import { loadPart } from '../../core/puzzle/load-part.ts';
import { rowsOf } from '../../core/puzzle/grid.ts';
import { shareOf } from '../text/clean.ts';
import { inAnyPath, isSayable } from '../text/evidence.ts';
import { fileTypeOf } from '../text/file-type.ts';
import { readPuzzle } from '../text/read-puzzle.ts';
import { readTargets } from '../text/read-targets.ts';
import type { Pixels } from '../picture/plane.ts';
import { holdsGrid, NoGridError, readPicture, readWords } from '../picture/read-picture.ts';
import type { PictureReading } from '../picture/reading.ts';
import { mayBeTitle } from '../picture/title.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { checkFileSize } from './file-kind.ts';
import { textOfRows, type FilePage } from './page.ts';
import { openPicture } from './picture-file.ts';
import { puzzlesIn } from './split-page.ts';
import type { Tools } from './tools.ts';

/** A puzzle that a file holds as text, or a page that may show one. */
type Part = Pick<FilePage, 'name'> &
  ({ readonly text: string } | { readonly picture: () => Promise<Pixels>; readonly knownText: string });

export type FoundInFile = {
  /** The names of the file's puzzles, or none if it has only one. */
  readonly choices: readonly Note[];
  readonly chosen: number;
} & ({ readonly text: string } | { readonly reading: PictureReading });

/** Looking at a page takes about a second, and a refusal must come within seconds. */
const MOST_PICTURES = 5;

async function pagesOf(bytes: Uint8Array, tools: Tools): Promise<FilePage[]> {
  checkFileSize(bytes.length);
  const type = fileTypeOf(bytes) ?? '';
  if (type === 'pdf') return (await loadPart(import('./pdf.ts'))).openPdf(bytes, tools);
  if (type === 'zip') return (await loadPart(import('./office.ts'))).openOffice(bytes, tools);
  if (type !== 'doc')
    return [{ name: note('part-picture'), rows: [], picture: () => openPicture(bytes, type, tools) }];
  // Office wraps a locked .docx or .xlsx in its old container, whose names are in UTF-16.
  const isLocked = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
  throw new InputError(note(isLocked ? 'document-locked' : 'document-old-format'));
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

/** How many of its words the text's grid holds, and how many it lacks. */
function tally(text: string): { placed: number; missing: number } {
  const puzzle = tryToRead(text);
  const missing = puzzle ? placeTargets(puzzle).missing.length : 0;
  return { placed: (puzzle?.targets.length ?? 0) - missing, missing };
}

/** A list may run on, or be on a page of its own. Text is added if the grid spells most of the words that it brings. */
function withList(text: string, spare: string): string {
  if (!spare.trim()) return text;
  const whole = `${text}\n\n${spare}`;
  const [before, after] = [tally(text), tally(whole)];
  return after.placed - before.placed > Math.max(0, after.missing - before.missing) ? whole : text;
}

/** Whether the text has a grid in a layout that `puzzlesIn` does not know. Words of one length are none. */
function holdsTextGrid(text: string): boolean {
  const grid = tryToRead(text)?.grid;
  if (!grid || Math.min(grid.height, grid.width) < 4) return false;
  return shareOf(rowsOf(grid), (row) => isSayable(row.join(''))) < 0.5;
}

function partsOf(pages: readonly FilePage[]): Part[] {
  const exact = pages.flatMap(({ name, puzzleFile }) => (puzzleFile ? { name, text: puzzleFile } : []));
  if (exact.length > 0) return exact;
  const hasEmbedded = pages.some(({ isEmbedded }) => isEmbedded);
  const puzzles = pages.map(({ rows, picture }) => {
    const found = puzzlesIn(rows);
    const text = found.length === 0 && (picture || hasEmbedded) ? textOfRows(rows) : '';
    return text && holdsTextGrid(text) ? [{ letters: text, head: [], body: [text] }] : found;
  });
  const spareText = (index: number) => (puzzles[index]?.length === 0 ? textOfRows(pages[index]!.rows) : '');
  /** How many lines at the top of a page end the list of the puzzle before. */
  const runOn = new Map<number, number>();
  function withLaterPages(text: string, index: number): string {
    const longer = withList(text, spareText(index));
    if (longer !== text) return withLaterPages(longer, index + 1);
    const [next] = puzzles[index] ?? [];
    const grid = next && next.head.length > 0 && !seen.has(next.letters) && tryToRead(text)?.grid;
    if (!next || !grid) return text;
    const inGrid = inAnyPath(grid);
    const isListed = (line: string) =>
      shareOf(line.match(/\p{L}{3,}/gu) ?? [], (word) => inGrid(word, 'straight')) > 0.5;
    const count = [...next.head, null].findIndex((line) => line === null || !isListed(line));
    const whole = withList(text, next.head.slice(0, count).join('\n'));
    if (whole !== text) runOn.set(index, count);
    return whole;
  }
  const seen = new Set<string>();
  return pages.flatMap(({ name, rows, picture, isEmbedded }, index): Part[] => {
    const own = puzzles[index]!;
    if (own.length === 0 && picture)
      return [{ name, picture, knownText: isEmbedded ? spareText(0) : textOfRows(rows) }];
    return own.flatMap(({ letters, head, body }, at) => {
      if (seen.has(letters)) return [];
      seen.add(letters);
      const lines = [...head.slice(at === 0 ? runOn.get(index) : 0), ...body];
      const text = withList(withLaterPages(lines.join('\n').trim(), index + 1), spareText(index - 1));
      return { name: own.length > 1 ? note('part-grid', name, at + 1) : name, text };
    });
  });
}

/** Its place in the file, and its title where that is known without reading a picture. */
function labelOf(part: Part): Note {
  const title =
    'text' in part ? tryToRead(part.text)?.title : part.knownText.trim().split('\n', 1).find(mayBeTitle);
  return note('part-titled', part.name, title ?? '');
}

export interface FindOptions {
  /** Which of the file's choices to read. Without it, the first that holds a puzzle. */
  readonly choice?: number;
  readonly turns?: number;
  readonly language?: Language;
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

/** Finds a puzzle in a picture or document. A document's own text is tried before its pictures. */
export async function findPuzzle(
  bytes: Uint8Array,
  tools: Tools,
  options: FindOptions = {},
): Promise<FoundInFile> {
  const { choice, turns, language, prepare = (pixels) => pixels } = options;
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
        language,
      });
      return { reading, chosen, choices: await choicesAfter(chosen) };
    } catch (error) {
      if (!(error instanceof NoGridError) || choice !== undefined) throw error;
      refusals.push(error);
    }
  }

  // Fall back on the text reader, which knows more layouts and gives more exact errors.
  const text = pages.map(({ rows }) => textOfRows(rows)).join('\n\n');
  if (text.trim() && (parts.length === 0 || tryToRead(text))) return { text, chosen: 0, choices: [] };
  if (pages.length === 1 && refusals[0]) throw refusals[0];
  throw new NoGridError(
    parts.length > MOST_PICTURES ? note('no-grid-in-first-pictures', MOST_PICTURES) : note('no-grid-in-file'),
  );
}

/** The text of a word list in a picture or document, with any warnings. */
export async function findList(
  bytes: Uint8Array,
  tools: Tools,
  language?: Language,
): Promise<{ text: string; notes: Note[] }> {
  const pages = await pagesOf(bytes, tools);
  const puzzles = partsOf(pages).filter((part) => 'text' in part);
  if (puzzles[0])
    return {
      text: puzzles[0].text,
      notes: puzzles.length > 1 ? [note('first-of-several', puzzles[0].name)] : [],
    };

  const filled = pages.filter(({ rows }) => textOfRows(rows).trim());
  // Each sheet of a workbook is a list of its own, where the pages of a PDF run on.
  const text = filled
    .map(
      ({ name, rows }) =>
        (filled.length > 1 && typeof name === 'string' ? `# ${name}\n` : '') + textOfRows(rows),
    )
    .join('\n\n')
    .trim();
  const pictures = pages.flatMap(({ picture }) => picture ?? []);
  // A scan may bear a line of real text, such as the scanner's name.
  const isEnough = () => pictures.length === 0 || text.length > 2000 || readTargets(text).targets.length > 2;
  if (text && isEnough()) return { text, notes: [] };
  const lists = [];
  for (const picture of pictures.slice(0, MOST_PICTURES))
    lists.push(await readWords(await picture(), { ...tools, language }));
  const words = lists.flatMap((list) => list.words);
  if (words.length === 0 && !text) throw new InputError(note('no-words-in-file'));
  if (words.length === 0) return { text, notes: [] };
  const notes = [note('words-from-picture')];
  notes.push(...lists.flatMap((list) => list.notes));
  if (pictures.length > MOST_PICTURES) notes.push(note('first-pictures-only', MOST_PICTURES));
  return { text: words.join('\n'), notes };
}
