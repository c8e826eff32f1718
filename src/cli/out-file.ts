// What --out writes.
import { readFile, realpath, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { formatPuzzle } from '../formats/puzzle-file.ts';
import type { PrintRun, Sheet } from '../pages/sheet.ts';
import { InputError } from '../puzzle/input-error.ts';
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
  if (!holdsPages(path)) return sheets.map(({ puzzle }) => formatPuzzle(puzzle)).join('');
  const { paperFor, PLAIN_SHEETS } = await import('../pages/options.ts');
  const read = (file: string) => readFile(join(host.site, file));
  const options = { ...PLAIN_SHEETS, paper: paperFor(host.locale) };
  const run = { sheets, options, avoid: [], book };
  if (endingOf(path) === '.pdf') return (await import('../pages/pdf.ts')).makePdf(run, read);

  const { layOut } = await import('../pages/lay-out.ts');
  const { makeSvg } = await import('../pages/svg.ts');
  // A picture goes into a handout, where the answers are not wanted.
  return makeSvg(layOut(book ? run : { ...run, options: { ...options, pages: 'worksheet' } }), read);
}

export async function writeOut(
  path: string,
  sheets: readonly Sheet[],
  book: PrintRun['book'],
  host: Host,
): Promise<void> {
  const content = await contentOf(path, sheets, book, host);
  await writeFile(path, content).catch((error: unknown) => {
    const code = codeOf(error) ?? '';
    throw new InputError(`${path}: ${PROBLEMS[code] ?? `The file cannot be written (${code}).`}`);
  });
}
