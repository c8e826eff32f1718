import type { WordData } from '../dictionary/word-data.ts';
import { formatPuzzle } from '../formats/puzzle-file.ts';
import { loadDesigner } from '../maker/daily/designer.ts';
import { dailyPuzzle, isFrozen, monthFile, readDailyGrid } from '../puzzle/daily-days.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { placeTargets } from '../solver/place-targets.ts';
import { solveWithLexicon } from '../solver/solve.ts';
import type { ThemedKind } from '../themes/calendar.ts';
import { loadThemedDaily } from '../themes/daily-themed.ts';
import { makeThemePuzzle } from '../themes/theme-puzzle.ts';
import { builtInWords, siteReader } from './files.ts';
import { print, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson } from './output.ts';

export async function daily(options: Options, host: Host): Promise<number> {
  const { date = host.today(), kind = 'board' } = options;
  const data = builtInWords(host);
  const puzzle =
    kind === 'board'
      ? dailyPuzzle(date, await boardOf(date, data, host))
      : await themedOf(date, kind, data, host);
  if (options.json) {
    const hasGoal = kind === 'board';
    const solution = hasGoal
      ? solveWithLexicon(puzzle, await data.lexicon(puzzle.language))
      : placeTargets(puzzle);
    print(host, formatJson({ ...puzzle, solution, hasGoal }));
  } else print(host, formatPuzzle(puzzle));
  return STATUS.done;
}

async function boardOf(date: string, data: WordData, host: Host): Promise<Grid> {
  if (!isFrozen(date)) return (await loadDesigner(data)).design(date);
  return readDailyGrid(await siteReader(host)(monthFile(date)), date);
}

async function themedOf(date: string, kind: ThemedKind, data: WordData, host: Host): Promise<Puzzle> {
  const { puzzle } = await loadThemedDaily(date, kind, siteReader(host), async (request) =>
    makeThemePuzzle(request, await data.wordsToAvoid('en')),
  );
  return puzzle;
}
