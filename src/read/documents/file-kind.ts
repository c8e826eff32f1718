// Which files are read as pictures or documents, and their limits.
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { fileTypeOf, HEAD_BYTES } from '../text/file-type.ts';

export const MAX_FILE_BYTES = 50 * 2 ** 20;
const MAX_PIXELS = 120_000_000;
const MAX_PAGES = 500;

const READABLE = /^(pdf|zip|doc|jpeg|png|webp|gif|bmp|tiff|jxl|heic|avif)$/;

/** Any other file goes to `decodeText`, which refuses what is not text. */
export const isPictureOrDocument = (bytes: Uint8Array): boolean => READABLE.test(fileTypeOf(bytes) ?? '');

export const isScannable = async (file: Blob): Promise<boolean> =>
  isPictureOrDocument(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));

export function checkFileSize(
  bytes: number,
  code: 'file-too-large' | 'unpacked-too-large' = 'file-too-large',
): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError(note(code, MAX_FILE_BYTES / 2 ** 20));
}

export const checkUnpackedSize = (bytes: number): void => checkFileSize(bytes, 'unpacked-too-large');

export function checkPixels(width: number, height: number): void {
  if (width * height > MAX_PIXELS)
    throw new InputError(note('too-many-pixels', width, height, MAX_PIXELS / 1e6));
}

export function checkCount(count: number, of: 'pages' | 'sheets'): void {
  if (count > MAX_PAGES) throw new InputError(note(`too-many-${of}`, count, MAX_PAGES));
}
