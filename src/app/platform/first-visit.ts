// Shared by first-look.ts and the game, so that a first visit asks for its board once, and early.
import { calendarDate } from '../../core/game/calendar.ts';
import { isFrozen, monthFile } from '../../core/puzzle/daily-days.ts';
import { fetchFile } from './fetch-file.ts';
import { CURRENT_GAME_KEY } from './ids.ts';

export const minutesAheadOfUtc = (): number => -new Date().getTimezoneOffset();

const download = async (path: string): Promise<string> =>
  new TextDecoder().decode(await fetchFile(new URL(path, document.baseURI), 'That file'));

let early: { path: string; text: Promise<string> } | null = null;

/** Reads a text file of the site. */
export function fetchText(path: string): Promise<string> {
  const text = early?.path === path ? early.text : download(path);
  early = null;
  return text;
}

function isFirstVisit(): boolean {
  try {
    return localStorage.getItem(CURRENT_GAME_KEY) === null;
  } catch {
    return true;
  }
}

/** Null unless the page is about to open on today's board. */
export function fetchTodayEarly(): { today: string; text: Promise<string> } | null {
  const today = calendarDate(Date.now(), minutesAheadOfUtc());
  if (location.hash !== '' || !isFirstVisit() || !isFrozen(today)) return null;
  early = { path: monthFile(today), text: download(monthFile(today)) };
  return { today, text: early.text };
}
