// What --out writes.
import { readFile, realpath, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { formatPuzzle } from '../core/puzzle/file/puzzle-file.ts';
import { clueNotes, spreadNotes } from '../make/print/notes.ts';
import { intendedStyle, type PrintRun, type Sheet } from '../make/print/sheet.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import { say } from '../app/messages/say.ts';
import { codeOf } from './files.ts';
import type { Host } from './host.ts';

const PROBLEMS: Record<string, string> = {
  ENOENT: 'Its folder does not exist.',
  ENOTDIR: 'Its folder does not exist.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to write this file.',
  EBUSY: 'Another program has it open.',
  ENOSPC: 'The disk is full.',
};

const endingOf = (path: string): string => extname(path).toLowerCase();

export const holdsPages = (path: string): boolean => ['.pdf', '.svg'].includes(endingOf(path));

export async function checkNotAmong(out: string, wordFiles: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all(
    [out, ...wordFiles].map((path) => realpath(path).catch(() => null)),
  );
  if (target && sources.includes(target))
    throw new InputError(`${out}: This is the file of words, which would be lost. Give --out another name.`);
}

async function contentOf(path: string, sheets: readonly Sheet[], book: PrintRun['book'], host: Host) {
  if (!holdsPages(path))
    return { content: sheets.map(({ puzzle }) => formatPuzzle(puzzle)).join(''), notes: [] };
  const { paperFor, PLAIN_SHEETS } = await import('../make/print/options.ts');
  const { layOut } = await import('../make/print/lay-out.ts');
  const read = (file: string) => readFile(join(host.site, file));
  const options = { ...PLAIN_SHEETS, paper: paperFor(host.locale) };
  const styled = sheets.map((sheet): Sheet => ({
    ...sheet,
    list: intendedStyle(sheet.puzzle.targets),
  }));
  const run = { sheets: styled, options, avoid: [], book };
  // A picture goes into a handout, where the answers are not wanted.
  const pages = layOut(book ? run : { ...run, options: { ...options, pages: 'worksheet' } });
  const content =
    endingOf(path) === '.pdf'
      ? await (await import('../make/print/pdf.ts')).makePdf(run, read)
      : await (await import('../make/print/svg.ts')).makeSvg(pages, read);
  const notes = styled.flatMap((sheet) => clueNotes(sheet, options));
  return { content, notes: book ? [...spreadNotes(pages), ...notes] : notes };
}

/** Returns what should be said of the pages. */
export async function writeOut(
  path: string,
  sheets: readonly Sheet[],
  book: PrintRun['book'],
  host: Host,
): Promise<string[]> {
  const { content, notes } = await contentOf(path, sheets, book, host);
  await writeFile(path, content).catch((error: unknown) => {
    const code = codeOf(error) ?? '';
    throw new InputError(`${path}: ${PROBLEMS[code] ?? `The file cannot be written (${code}).`}`);
  });
  return notes.map(say);
}
