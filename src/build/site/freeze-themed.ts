import { themedMonthFile } from '../../core/puzzle/daily-days.ts';
// Writes the frozen word searches and mosaics into public/daily/themed, keeping each one that is still valid.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createWordData } from '../../core/dictionary/word-data.ts';
import { formatThemedDay, readThemedDay } from '../../make/themes/daily-themed.ts';
import { refreeze } from '../../make/themes/refreeze.ts';
import { makeThemePuzzle } from '../../make/themes/theme-puzzle.ts';
import { FROZEN_DATES } from './frozen-dates.ts';
import { PUBLIC, readCategories } from './theme-index.ts';

const rudeWords = await createWordData((name) => readFile(join(PUBLIC, 'words', name))).wordsToAvoid('en');
const themes = readCategories().flatMap((category) => category.themes);
const fileOf = (date: string): string => join(PUBLIC, themedMonthFile(date));

let made = 0;
const days = refreeze(
  FROZEN_DATES,
  (date, kind) =>
    readThemedDay(existsSync(fileOf(date)) ? readFileSync(fileOf(date), 'utf8') : '', date, kind),
  themes,
  (request) => {
    made++;
    return makeThemePuzzle(request, rudeWords);
  },
);

for (const file of new Set(FROZEN_DATES.map(fileOf))) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    days
      .filter(({ date }) => fileOf(date) === file)
      .map(formatThemedDay)
      .join(''),
  );
}
console.log(`Themed puzzles made: ${made}. Kept: ${days.length - made}.`);
