// Writes the frozen days into public/daily. A day that still meets the rules keeps its letters.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createWordData } from '../../core/dictionary/word-data.ts';
import { loadDesigner } from '../../make/generator/daily/designer.ts';
import { formatDailyGrid, monthFile, readDailyGrid } from '../../core/puzzle/daily-days.ts';
import type { Grid } from '../../core/puzzle/grid.ts';
import { FROZEN_DATES } from './frozen-dates.ts';

const PUBLIC = join(import.meta.dirname, '../../../public');

const designer = await loadDesigner(createWordData((name) => readFile(join(PUBLIC, 'words', name))));

const datesByFile = new Map<string, string[]>();
for (const date of FROZEN_DATES) {
  datesByFile.set(monthFile(date), [...(datesByFile.get(monthFile(date)) ?? []), date]);
}

function soundBoard(monthText: string, date: string): Grid | null {
  if (!monthText.includes(date)) return null;
  const grid = readDailyGrid(monthText, date);
  return designer.approves(date, grid) ? grid : null;
}

let designed = 0;
for (const [name, dates] of datesByFile) {
  const file = join(PUBLIC, name);
  const monthText = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const kept = new Map(dates.map((date) => [date, soundBoard(monthText, date)]));
  const stale = dates.filter((date) => !kept.get(date));
  if (stale.length === 0) continue;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    dates.map((date) => formatDailyGrid(date, kept.get(date) ?? designer.design(date))).join(''),
  );
  console.log(`${name}: ${stale.map((date) => date.slice(-2)).join(' ')}`);
  designed += stale.length;
}
console.log(`Days designed: ${designed}.`);
