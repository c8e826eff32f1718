/** Long enough for the largest dictionary on a poor connection. */
const GIVE_UP_MS = 90_000;

export async function fetchFile(address: URL, what: string): Promise<Uint8Array> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(GIVE_UP_MS) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // The browser's own message ("Failed to fetch") would tell a player nothing.
  }
  throw new Error(`${what} could not be downloaded. Check your connection.`);
}
