const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as 2026-03-14. */
export const calendarDate = (now: number, minutesAheadOfUtc: number): string =>
  new Date(now + minutesAheadOfUtc * 60_000).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  calendarDate(Date.parse(date) + days * DAY_MS, 0);
