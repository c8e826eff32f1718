import { isScannable } from '../../read/documents/file-kind.ts';
import { isBareSearch, withPaths } from '../../read/text/bare-grid.ts';
import { decodeText } from '../../read/text/decode.ts';
import { findLink } from '../../core/puzzle/file/find-link.ts';
import { readPuzzle } from '../../read/text/read-puzzle.ts';
import { isBackup } from '../platform/backup.ts';
import { messageOf } from '../../core/puzzle/input-error.ts';
import { MAX_PUZZLE_BYTES } from '../../core/puzzle/limits.ts';
import type { Core } from './core.ts';
import type { Opening } from './opening.ts';
import type { Dialog } from './state.ts';

/** One byte past the limit is enough for the reader to refuse a file by name. */
export const readTextFile = async (file: Blob): Promise<string> =>
  decodeText(new Uint8Array(await file.slice(0, MAX_PUZZLE_BYTES + 1).arrayBuffer()), 'puzzle');

/** A file that reads cleanly opens at once. Any other text is shown as it was read, to be corrected. */
export async function openFile({ change, dispatch }: Core, opening: Opening, file: File): Promise<void> {
  const show = (dialog: Dialog) => dispatch({ type: 'look-away' }, { screen: { dialog, alert: null } });
  const refuse = (reason: string) => change({ screen: { alert: `${file.name} was not opened. ${reason}` } });
  if (await isBackup(file)) return show({ name: 'puzzles', file });
  let text: string;
  try {
    if (await isScannable(file)) return show({ name: 'picture', file });
    text = await readTextFile(file);
  } catch (error) {
    return refuse(messageOf(error));
  }
  if (text.trim() === '') return refuse('It is empty.');
  const link = findLink(text);
  if (link) return opening.openLink(link, true);
  const reading = tryReading(text);
  if (reading?.warnings.length !== 0) return show({ name: 'open', text, source: file.name });
  const puzzle = isBareSearch(reading, text) ? withPaths(reading.puzzle, 'straight') : reading.puzzle;
  opening.openPuzzle({ ...puzzle, title: puzzle.title || file.name.replace(/\.\w+$/, '').trim() });
}

function tryReading(text: string) {
  try {
    return readPuzzle(text);
  } catch {
    // The dialog reads the text again, and shows the error beside it.
    return null;
  }
}
