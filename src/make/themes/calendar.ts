import { hashText } from '../../core/puzzle/random.ts';
import { DAYS_OF_THE_YEAR, type Theme } from './theme.ts';

export const THEMED_KINDS = ['search', 'mosaic'] as const;
export type ThemedKind = (typeof THEMED_KINDS)[number];

const DAY_MS = 86_400_000;
/** A season this short is an occasion, and its theme belongs on the day itself. */
const LONGEST_OCCASION = 31;
/** The days that end an occasion, where most lie in the middle of theirs. */
const FEASTS = ['12-25', '01-01', '02-14', '10-31'];

export const dayNumberOf = (date: string): number => Math.floor(Date.parse(date) / DAY_MS);

const rankOf = ({ id }: Theme): number => hashText(id) >>> 0;

/** The days of the year that a theme suits, in order. */
export function daysSuiting({ season }: Theme): string[] {
  if (!season) return DAYS_OF_THE_YEAR;
  const fromStart = [...DAYS_OF_THE_YEAR, ...DAYS_OF_THE_YEAR].slice(DAYS_OF_THE_YEAR.indexOf(season[0]));
  return fromStart.slice(0, fromStart.indexOf(season[1]) + 1);
}

/** Gives each seasonal theme one day of every year, and no day more than two. The shortest seasons choose first. */
function seasonalDays(themes: readonly Theme[]): Map<string, Theme[]> {
  const byDay = new Map<string, Theme[]>();
  const seasons = themes.filter(({ season }) => season).map((theme) => ({ theme, days: daysSuiting(theme) }));
  for (const { theme, days } of seasons.sort((a, b) => a.days.length - b.days.length)) {
    const feast = days.findIndex((day) => FEASTS.includes(day));
    const occasion = feast >= 0 ? feast : Math.floor(days.length / 2);
    const best = days.length <= LONGEST_OCCASION ? occasion : rankOf(theme) % days.length;
    const day = days
      .toSorted((a, b) => Math.abs(days.indexOf(a) - best) - Math.abs(days.indexOf(b) - best))
      .find((near) => (byDay.get(near) ?? []).length < THEMED_KINDS.length);
    if (day) byDay.set(day, [...(byDay.get(day) ?? []), theme]);
  }
  return byDay;
}

/**
 * Which themes any date has. Those without a season come round in a fixed order, the word search half a turn
 * behind the mosaic. A seasonal one takes their place on its day, as one kind this year and the other the next.
 */
export function createCalendar(themes: readonly Theme[]): (date: string, kind: ThemedKind) => Theme {
  const ranked = themes.toSorted((a, b) => rankOf(a) - rankOf(b));
  const seasonal = seasonalDays(ranked);
  const round = ranked.filter(({ season }) => !season);
  return (date, kind) => {
    const place = THEMED_KINDS.indexOf(kind);
    const turn = dayNumberOf(date) + place * Math.floor(round.length / 2);
    return (
      seasonal.get(date.slice(5))?.[(place + Number(date.slice(0, 4))) % 2] ?? round.at(turn % round.length)!
    );
  };
}
