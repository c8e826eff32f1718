// What the page does once the first game is under way. None of it is needed to play.
import { t } from '@lingui/core/macro';
import { addDays } from '../core/game/calendar.ts';
import { isFrozen, monthFile, themedMonthFile } from '../core/puzzle/daily-days.ts';
import { goOffline } from './platform/offline.ts';
import { DAMAGED } from './shelf/record.ts';
import type { Core } from './store/core.ts';
import type { GameStore } from './store/store.ts';

/** Yesterday has answers to show, and a fortnight covers a holiday without a connection. */
const DAYS_FROM_TODAY = [-1, 0, 14];

/** Asks for the months of the dailies, so that the service worker has them for a day offline. */
function storeComingDays({ get, platform }: Core): void {
  const dates = DAYS_FROM_TODAY.map((days) => addDays(get().player.today, days)).filter(isFrozen);
  const files = new Set(
    dates.flatMap((date) => [monthFile(date), monthFile(date, 'mini'), themedMonthFile(date)]),
  );
  void Promise.allSettled([...files].map(platform.fetchText));
}

/** Clears away what has expired, and says if any record could not be read. */
export async function tidyShelf(core: Core): Promise<void> {
  const { binOf } = await import('./store/games.ts');
  await binOf(core).empty(true);
  await binOf(core).clearDisposables(core.get().play.game.id, core.get().view.screen.id);
  if ((await core.shelf.idsOf(DAMAGED)).length > 0 && core.get().view.alert === null)
    core.alert(t`Some saved data was damaged, and has been set aside. You can download it under Puzzles.`);
}

/** `servedBy` is the service worker that served the page, if one did. */
export async function keepHouse(
  { core, actions }: GameStore,
  servedBy: ServiceWorker | null,
  isFirstVisit: boolean,
): Promise<void> {
  if (import.meta.env.PROD) goOffline(servedBy, actions.offerUpdate, () => storeComingDays(core));
  // A first visit has nothing to tidy, and is spared the download of every kind of record.
  if (!isFirstVisit) await tidyShelf(core);
}
