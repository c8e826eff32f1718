import { imageDimensionsFromData } from 'image-dimensions';
import type { Pixels } from '../picture/plane.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { checkPixels } from './file-kind.ts';
import type { Tools } from './tools.ts';

/** Every browser decodes these, and so does the command. */
export const EVERYWHERE = ['jpeg', 'png', 'webp'];

/** Decoders fill the missing part of a JPEG or PNG with grey, which would read as a smaller grid. */
function isCutShort(bytes: Uint8Array, type: string): boolean {
  const lastPlaceOf = (...marker: number[]) =>
    bytes.findLastIndex((_, at) => marker.every((byte, offset) => bytes[at + offset] === byte));
  if (type === 'png') return lastPlaceOf(0x49, 0x45, 0x4e, 0x44) < 0;
  if (type !== 'jpeg') return false;
  // Segments are skipped by their lengths, since one may hold a thumbnail with an end marker of its own.
  let scan = 2;
  while (bytes[scan] === 0xff && bytes[scan + 1] !== 0xda)
    scan += 2 + bytes[scan + 2]! * 256 + bytes[scan + 3]!;
  return !(lastPlaceOf(0xff, 0xd9) > scan);
}

/** Decodes a picture, once its header has shown it to be within the limit. */
export async function openPicture(bytes: Uint8Array, type: string, { decode }: Tools): Promise<Pixels> {
  const size = imageDimensionsFromData(bytes);
  if (size) checkPixels(size.width, size.height);
  if (isCutShort(bytes, type) || (!size && EVERYWHERE.includes(type)))
    throw new InputError(note('picture-damaged'));
  try {
    return await decode(bytes, type);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      EVERYWHERE.includes(type) ? note('picture-damaged') : note('picture-unsupported', type.toUpperCase()),
    );
  }
}
