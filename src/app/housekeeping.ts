// What the page does once the first game is under way. None of it is needed to play.
import { goOffline } from './platform/offline.ts';
import { storeComingDays } from './store/coming-days.ts';
import type { GameStore } from './store/store.ts';
import { tidyStorage } from './store/tidy.ts';

/** `servedBy` is the service worker that served the page, if one did. */
export function keepHouse({ core, actions }: GameStore, servedBy: ServiceWorker | null): void {
  if (import.meta.env.PROD) goOffline(servedBy, actions.offerUpdate, () => void storeComingDays(core));
  void tidyStorage(core, () => new Promise((resolve) => setTimeout(resolve)));
}
