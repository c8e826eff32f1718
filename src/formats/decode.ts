import { analyse } from 'chardet';
import { filetypeinfo } from 'magic-bytes.js';
import { InputError } from '../puzzle/input-error.ts';
import { MAX_LIST_BYTES, MAX_PUZZLE_BYTES } from '../puzzle/limits.ts';

export type TextKind = 'puzzle' | 'list';

export const MAX_BYTES: Record<TextKind, number> = { puzzle: MAX_PUZZLE_BYTES, list: MAX_LIST_BYTES };

const SAMPLE_BYTES = 8192;
/** A few words, or a grid, are too little to tell one Latin code page from another: all are read as Western. */
const ENCODINGS = /^(UTF-8|UTF-16.E|windows-125[1356]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/;
const LEAST_CONFIDENCE = 25;

export function checkSize(bytes: number, kind: TextKind): void {
  if (bytes <= MAX_BYTES[kind]) return;
  const what = kind === 'puzzle' ? 'a puzzle' : 'a word list';
  throw new InputError(`This is past the limit of ${MAX_BYTES[kind] / 2 ** 20} MB for ${what}.`);
}

/** A file within the limit has no more characters than it has bytes, in any encoding. */
export const checkTextSize = (text: string, kind: TextKind): void => checkSize(text.length, kind);

export function decodeText(bytes: Uint8Array, kind: TextKind): string {
  // Plain ASCII says nothing of the encoding, so the sample begins near the first byte that is not.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 8);
  const encoding = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(
    ({ name, confidence }, rank) =>
      ENCODINGS.test(name) && confidence >= LEAST_CONFIDENCE && (rank === 0 || name === 'UTF-8'),
  );
  // Some versions of Node read Windows-1252 as Latin-1, except when streaming.
  const decoder = new TextDecoder(encoding?.name ?? 'windows-1252');
  const text = decoder.decode(bytes, { stream: true }).replaceAll('\0', '');

  // A row of letters can begin as a picture does (`BM`), but holds no control characters.
  const types = filetypeinfo(bytes.subarray(0, SAMPLE_BYTES));
  const type = types.find(({ mime = '' }) => !/^text|json|[^+]xml|^$/.test(mime));
  const controls = text.slice(0, SAMPLE_BYTES).match(/(?!\s)\p{Cc}(?!\[)/gu)?.length ?? 0;
  const allowed = type ? 0 : 4 + Math.min(text.length, SAMPLE_BYTES) / 50;
  const name = type ? `a file of type ${type.typename.toUpperCase()}` : 'a binary file';
  if (controls > allowed || /PDF|RTF|SVG|JPG/.test(name))
    throw new InputError(`This is ${name}, not plain text. Copy its text, or save it as text.`);
  checkSize(bytes.length, kind);
  return text;
}
