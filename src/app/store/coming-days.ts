import { addDays } from '../../core/game/calendar.ts';
import { isFrozen, monthFile } from '../../core/puzzle/daily-days.ts';
import { themedMonthFile } from '../../make/themes/daily-themed.ts';
import type { Core } from './core.ts';

/** Yesterday has answers to show, and a fortnight covers a holiday without a connection. */
const DAYS_FROM_TODAY = [-1, 0, 14];

/** Asks for the months of the dailies, so that the service worker has them for a day offline. */
export function storeComingDays({ get, platform }: Core): Promise<unknown> {
  const dates = DAYS_FROM_TODAY.map((days) => addDays(get().player.today, days)).filter(isFrozen);
  const files = new Set(dates.flatMap((date) => [monthFile(date), themedMonthFile(date)]));
  return Promise.allSettled([...files].map(platform.fetchText));
}
