import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WordData } from '../dictionary/word-data.ts';
import { formatPuzzle } from '../formats/puzzle-file.ts';
import { loadDesigner } from '../maker/daily/designer.ts';
import { dailyPuzzle, isFrozen, monthFile, readDailyGrid } from '../puzzle/daily-days.ts';
import type { Grid } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import { solveWithLexicon } from '../solver/solve.ts';
import { builtInWords } from './files.ts';
import { print, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson } from './output.ts';

export async function daily(options: Options, host: Host): Promise<number> {
  const { date = host.today() } = options;
  const data = builtInWords(host);
  const puzzle = dailyPuzzle(date, await boardOf(date, data, host));
  if (options.json) {
    const solution = solveWithLexicon(puzzle, await data.lexicon(puzzle.language));
    print(host, formatJson({ ...puzzle, solution, hasGoal: true }));
  } else print(host, formatPuzzle(puzzle));
  return STATUS.done;
}

async function boardOf(date: string, data: WordData, host: Host): Promise<Grid> {
  if (!isFrozen(date)) return (await loadDesigner(data)).design(date);
  const monthText = await readFile(join(host.site, monthFile(date)), 'utf8').catch(() => {
    throw new InputError('The daily boards are not built. Run "npm run build" first.');
  });
  return readDailyGrid(monthText, date);
}
