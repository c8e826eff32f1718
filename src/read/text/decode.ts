import { analyse } from 'chardet';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { checkSize, type TextKind } from '../../core/puzzle/text-size.ts';
import { fileTypeOf } from './file-type.ts';

const SAMPLE_BYTES = 8192;
/** A few words, or a grid, are too little to tell one Latin code page from another: all are read as Western. */
const ENCODINGS = /^(UTF-8|UTF-16.E|windows-125[1356]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/;
const LEAST_CONFIDENCE = 25;

export function decodeText(bytes: Uint8Array, kind: TextKind): string {
  const type = fileTypeOf(bytes);
  if (type) throw new InputError(note('not-plain-text', type.toUpperCase()));
  checkSize(bytes.length, kind);
  // Plain ASCII says nothing of the encoding, so the sample begins near the first byte that is not.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 8);
  const encoding = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(
    ({ name, confidence }, rank) =>
      ENCODINGS.test(name) && confidence >= LEAST_CONFIDENCE && (rank === 0 || name === 'UTF-8'),
  );
  // Some versions of Node read Windows-1252 as Latin-1, except when streaming.
  const decoder = new TextDecoder(encoding?.name ?? 'windows-1252');
  return decoder.decode(bytes, { stream: true }).replaceAll('\0', '');
}
