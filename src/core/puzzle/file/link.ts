import { InputError } from '../input-error.ts';
import { MAX_PUZZLE_BYTES } from '../limits.ts';
import { note } from '../note.ts';
import type { Puzzle } from '../puzzle.ts';
import { checkSize } from '../text-size.ts';
import { formatPuzzle, parsePuzzleFile } from './puzzle-file.ts';

/** Only Dash needs version 2, which tells an earlier release to update. Every other link is still version 1. */
const VERSION = 2;

/** A link's first letter says what it holds. */
const LETTERS = { puzzle: 'p', challenge: 'c' };
type Holding = keyof typeof LETTERS;

export const formatLink = (puzzle: Puzzle): Promise<string> =>
  packLink('puzzle', formatPuzzle(puzzle), puzzle);

export const parseLink = async (fragment: string): Promise<Puzzle> =>
  parsePuzzleFile(await unpackLink('puzzle', fragment));

/** `p=VERSION.LENGTH.DATA`. The length tells a cut link from a damaged one, which zlib's checksum finds. */
export async function packLink(holding: Holding, text: string, puzzle?: Puzzle): Promise<string> {
  const file = new Blob([text]);
  checkSize(file.size, 'puzzle');
  const bytes = await collect(file.stream().pipeThrough(new CompressionStream('deflate')));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LETTERS[holding]}=${puzzle?.scoring === 'dash' ? VERSION : 1}.${data.length}.${data}`;
}

export async function unpackLink(holding: Holding, fragment: string): Promise<string> {
  // Mail programs wrap long links, and some escape their punctuation.
  const link = fragment
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^#|\s/g, '');
  if (!link.startsWith(`${LETTERS[holding]}=`)) throw new InputError(note(`link-holds-no-${holding}`));
  const [version = '', length = '', rest] = link.slice(2).split('.');
  if (!/^\d*$/.test(version) || version === '0') throw new InputError(note('link-damaged'));
  if (Number(version) > VERSION) throw new InputError(note('link-newer'));
  if (!/^\d*$/.test(length)) throw new InputError(note('link-damaged'));
  if (rest === undefined || rest.replace(/…$/, '').length < Number(length))
    throw new InputError(note('link-cut'));
  checkSize(Math.floor(Number(length) * 0.75), 'puzzle');
  // Whatever follows the data, such as the bracket that closed a sentence, is no part of it.
  return unpack(rest.slice(0, Number(length)));
}

async function unpack(data: string): Promise<string> {
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const bytes = await collect(packed.stream().pipeThrough(new DecompressionStream('deflate')));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(note('link-damaged'));
  }
}

/** Stops at the limit, so that a small link cannot unpack to fill the memory. */
async function collect(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > MAX_PUZZLE_BYTES) await reader.cancel();
    checkSize(size, 'puzzle');
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
