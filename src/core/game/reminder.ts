// A daily reminder as an iCalendar file (RFC 5545), which the player's own calendar then looks after.
import { addDays, calendarDate } from './calendar.ts';

interface Reminder {
  /** As 08:30. */
  readonly time: string;
  readonly title: string;
  readonly link: string;
}

const LINE_BYTES = 75;

const escape = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');
const compact = (moment: string): string => moment.replace(/[-:]|\.\d+/g, '');

/** A long line goes on after a space on the next, and no character is split. */
function wrap(line: string): string {
  const lines = [''];
  for (const character of line) {
    if (new TextEncoder().encode(lines.at(-1) + character).length > LINE_BYTES) lines.push(' ');
    lines[lines.length - 1] += character;
  }
  return `${lines.join('\r\n')}\r\n`;
}

/** It begins tomorrow. Its time has no zone, so it follows the player through summer time and abroad. */
export function formatReminder(
  { time, title, link }: Reminder,
  now: number,
  minutesAheadOfUtc: number,
): string {
  const tomorrow = addDays(calendarDate(now, minutesAheadOfUtc), 1);
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Wordtrail//Reminder//EN',
    'BEGIN:VEVENT',
    // With the same UID and a later SEQUENCE, a second reminder replaces the first.
    'UID:wordtrail-daily-reminder',
    `SEQUENCE:${Math.floor(now / 60_000)}`,
    `DTSTAMP:${compact(new Date(now).toISOString())}`,
    `DTSTART:${compact(`${tomorrow}T${time}:00`)}`,
    'DURATION:PT5M',
    'RRULE:FREQ=DAILY',
    'TRANSP:TRANSPARENT',
    `SUMMARY:${escape(title)}`,
    `DESCRIPTION:${escape(link)}`,
    `URL:${link}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escape(title)}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map(wrap)
    .join('');
}
