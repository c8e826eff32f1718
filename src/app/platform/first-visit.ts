// Shared by first-look.ts and the game, so that a first visit asks for its board once, and early.
import { calendarDate } from '../../core/game/calendar.ts';
import { isFrozen, monthFile } from '../../core/puzzle/daily-days.ts';
import { fetchFile } from './download.ts';

export const minutesAheadOfUtc = (): number => -new Date().getTimezoneOffset();

const download = async (path: string): Promise<string> =>
  new TextDecoder().decode(await fetchFile(new URL(path, document.baseURI)));

let early: { path: string; text: Promise<string> } | null = null;

/** Reads a text file of the site. */
export function fetchText(path: string): Promise<string> {
  const text = early?.path === path ? early.text : download(path);
  early = null;
  return text;
}

function isFirstVisit(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith('wordtrail.'));
  } catch {
    return true;
  }
}

/** Null unless the page is about to open on today's Mini. */
export function fetchTodayEarly(): { today: string; text: Promise<string> } | null {
  const today = calendarDate(Date.now(), minutesAheadOfUtc());
  if (location.hash !== '' || !isFirstVisit() || !isFrozen(today)) return null;
  const path = monthFile(today, 'mini');
  early = { path, text: download(path) };
  return { today, text: early.text };
}
