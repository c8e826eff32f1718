import { filetypeinfo } from 'magic-bytes.js';
import { InputError } from '../../core/puzzle/input-error.ts';

export const MAX_FILE_BYTES = 50 * 2 ** 20;
export const MAX_PIXELS = 120_000_000;
export const MAX_PAGES = 500;
/** Enough of a file's start to tell its kind. */
const HEAD_BYTES = 1024;

export type FileKind =
  { readonly kind: 'picture'; readonly type: string } | { readonly kind: 'pdf' | 'zip' | 'old-office' };

/** Null for text, and for anything else that is left to the readers of text to refuse. */
export function kindOf(bytes: Uint8Array): FileKind | null {
  const head = bytes.subarray(0, HEAD_BYTES);
  const types = filetypeinfo(head);
  const is = (name: string) => types.some(({ typename }) => typename === name);
  if (is('pdf')) return { kind: 'pdf' };
  // A row of letters can begin as a picture does (`BM`), but holds no control characters.
  if (!head.some((byte) => byte < 9)) return null;
  if (is('zip')) return { kind: 'zip' };
  if (is('doc')) return { kind: 'old-office' };
  // The library knows few of the brands of HEIC and AVIF, and takes a UTF-16 mark for the start of other types.
  const brand = /^.{4}ftyp(hei|mif|avi)/s.exec(String.fromCharCode(...head.subarray(0, 12)))?.[1];
  const picture = types.find(({ mime = '' }) => /^image\/(jpeg|png|webp|gif|bmp|tiff|jxl)/.test(mime));
  const type = brand ? (brand === 'avi' ? 'avif' : 'heic') : picture?.mime?.replace('image/', '');
  return type ? { kind: 'picture', type } : null;
}

export const isScannable = async (file: Blob): Promise<boolean> =>
  kindOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer())) !== null;

export function checkFileSize(bytes: number, how = ''): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const limit = `${MAX_FILE_BYTES / 2 ** 20} MB`;
  throw new InputError(`This is past the limit of ${limit}${how} for a picture, PDF or document.`);
}

export const checkUnpackedSize = (bytes: number): void => checkFileSize(bytes, ', once unpacked,');

export function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new InputError(
    `A picture of ${width}×${height} is past the limit of ${MAX_PIXELS / 1e6} megapixels.`,
  );
}

export function checkPages(count: number, what = 'pages'): void {
  if (count > MAX_PAGES) throw new InputError(`This has ${count} ${what}, past the limit of ${MAX_PAGES}.`);
}

export const damaged = (what: string): InputError =>
  new InputError(`This ${what} is damaged or incomplete, and cannot be opened.`);

export const locked = (what: string): InputError =>
  new InputError(`This ${what} is locked with a password. Save a copy without one, and open that.`);
