// Downloads of the site's own code and data. The browser's messages ("Failed to fetch") would tell a player nothing.
import { InputError } from '../../core/puzzle/input-error.ts';
import { note, type Note } from '../../core/puzzle/note.ts';

/** Long enough for the largest dictionary on a poor connection. */
const GIVE_UP_MS = 90_000;

export async function fetchFile(
  address: URL,
  failure: Note = note('file-not-downloaded'),
): Promise<Uint8Array> {
  const bytes = await fetch(address, { signal: AbortSignal.timeout(GIVE_UP_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (bytes === null) throw new InputError(failure);
  return new Uint8Array(bytes);
}
