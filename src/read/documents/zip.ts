import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { checkUnpackedSize } from './file-kind.ts';

/** Deflate packs at most a thousand to one, so a piece this small cannot unpack to much. */
export const PIECE_BYTES = 4096;

/** The files of an archive whose names match. It stops at the limit, whatever the archive claims of their sizes. */
export function unzip(bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let [claimed, unpacked] = [0, 0];
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      checkUnpackedSize((unpacked += piece.length));
      pieces.push(piece);
      if (isLast) files.set(file.name, joined(pieces));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    // Only the directory is read here.
    unzipSync(bytes, {
      filter({ originalSize }) {
        checkUnpackedSize((claimed += originalSize));
        return false;
      },
    });
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(note('document-damaged'));
  }
  return files;
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
