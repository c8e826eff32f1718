const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as 2026-03-14. */
export const calendarDate = (now: number, minutesAheadOfUtc: number): string =>
  new Date(now + minutesAheadOfUtc * 60_000).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  calendarDate(Date.parse(date) + days * DAY_MS, 0);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** By the player's own clock, rounded up. */
export const minutesToMidnight = (now: number, minutesAheadOfUtc: number): number =>
  Math.ceil((DAY_MS - ((now + minutesAheadOfUtc * 60_000) % DAY_MS)) / 60_000);
