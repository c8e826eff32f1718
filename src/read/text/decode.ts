import { analyse } from 'chardet';
import { filetypeinfo } from 'magic-bytes.js';
import { InputError } from '../../core/puzzle/input-error.ts';
import { checkSize, type TextKind } from '../../core/puzzle/text-size.ts';

const SAMPLE_BYTES = 8192;
/** A few words, or a grid, are too little to tell one Latin code page from another: all are read as Western. */
const ENCODINGS = /^(UTF-8|UTF-16.E|windows-125[1356]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/;
const LEAST_CONFIDENCE = 25;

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
