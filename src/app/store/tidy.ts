import { isDisposable } from '../../core/game/game.ts';
import { DELETED, type Unreadable } from '../platform/record-storage.ts';
import { GAME_FORM } from '../platform/stored-forms.ts';
import type { Core } from './core.ts';

const DAY_MS = 86_400_000;
export const RESTORABLE_DAYS = 30;
/** Another tab may still be showing an untouched board, so one is cleared away only when it is this old. */
const STALE_AFTER_MS = 2 * DAY_MS;
/** Few enough to be read well within a frame. */
const GAMES_AT_A_TIME = 5;

export const daysLeftFor = (deletedKey: string, now: number): number =>
  Math.ceil(RESTORABLE_DAYS - (now - parseInt(deletedKey.slice(DELETED.length))) / DAY_MS);

/** Clears away what has expired, and says if any record cannot be read. It reads every game, so it pauses often. */
export async function tidyStorage(
  { get, change, games, platform: { storage, now } }: Core,
  pause: () => Promise<unknown>,
): Promise<void> {
  for (const key of storage.keys(DELETED))
    if (daysLeftFor(key, now()) <= 0 && storage.read(key, GAME_FORM)) storage.remove(key);
  for (const [i, id] of games.ids().entries()) {
    if (i % GAMES_AT_A_TIME === 0) await pause();
    if (id === get().play.game.id) continue;
    const saved = games.peek(id);
    if (saved && isDisposable(saved.game) && now() - saved.savedAt > STALE_AFTER_MS) games.remove(id);
    games.forget(id);
  }
  const alert = describeUnreadable(storage.unreadable());
  if (alert && get().screen.alert === null) change({ screen: { alert } });
}

function describeUnreadable(records: readonly Unreadable[]): string | null {
  if (records.some(({ reason }) => reason === 'newer')) {
    return 'Some saved data is from a newer version of Wordtrail. It cannot be opened here, and is left as it is.';
  }
  return records.length > 0
    ? 'Some saved data was damaged, and has been set aside. You can download it under Puzzles.'
    : null;
}
