import type { Language } from '../puzzle/languages.ts';
import { addDays } from './calendar.ts';
import type { Game } from './game.ts';
import { kindOf } from './kinds.ts';
import type { DailyResult } from './records.ts';
import type { Standing } from './standing.ts';

export const DAILY_KINDS = ['board', 'search', 'mosaic'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

/** Only the board comes in other languages. */
export const dailyId = (date: string, kind: DailyKind = 'board', language: Language = 'en'): string =>
  `daily-${date}${kind !== 'board' ? `-${kind}` : language === 'en' ? '' : `-${language}`}`;

export const dailyDateOf = ({ origin, id }: Game): string | null =>
  origin === 'daily' ? (/\d{4}-\d\d-\d\d/.exec(id)?.[0] ?? null) : null;

/** On its own day; or on the next, if it has been in hand since before midnight. */
export const countsForStreak = (date: string, today: string, openedOn: string): boolean =>
  date === today || (date === openedOn && addDays(date, 1) === today);

/** A streak stands until a whole day has been missed. */
export function streakOn(today: string, dailies: readonly string[]): number {
  const played = new Set(dailies);
  let streak = 0;
  for (let day = played.has(today) ? today : addDays(today, -1); played.has(day); day = addDays(day, -1))
    streak++;
  return streak;
}

const BY_FREQUENCY = 'ESIARNTOLCDUPMGHBYFVKWZXJQ';

/** The dictionary knows only common words from rare ones, so rare ones are ranked by their letters. */
export const rarityOf = (word: string): number =>
  [...word.toUpperCase()].reduce((sum, letter) => sum + Math.max(0, BY_FREQUENCY.indexOf(letter)) ** 2, 0);

export const highest = (words: readonly string[], measure: (word: string) => number): string =>
  words.reduce((best, word) => (measure(word) > measure(best) ? word : best), words[0] ?? '');

/** A word that was revealed first is no achievement. */
export function dailyResultOf({ help, puzzle }: Game, { found, goalTotal }: Standing): DailyResult {
  const own = found.filter(({ revealed }) => !revealed);
  const spell = (words: typeof own) => words.map(({ spelling }) => spelling);
  const bonus = own.filter(({ common }) => !common);
  return {
    found: own.length - bonus.length,
    total: goalTotal,
    bonus: bonus.length,
    // A long word from a list is the list's doing.
    longest: kindOf(puzzle).listed ? '' : highest(spell(own), ({ length }) => length),
    rarest: kindOf(puzzle).listed ? '' : highest(spell(bonus.length > 0 ? bonus : own), rarityOf),
    assisted: help.assisted,
    solved: help.solved,
  };
}
