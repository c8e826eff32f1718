import type { WordData } from '../core/dictionary/word-data.ts';
import { formatPuzzle } from '../core/puzzle/file/puzzle-file.ts';
import { designDaily } from '../make/generator/daily/designer.ts';
import { dailyPuzzle, isFrozen, monthFile, readDailyGrid } from '../core/puzzle/daily-days.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import type { Language } from '../core/puzzle/languages.ts';
import type { Puzzle } from '../core/puzzle/puzzle.ts';
import { placeTargets } from '../core/solver/place-targets.ts';
import { solveWithLexicon } from '../core/solver/solve.ts';
import { type ThemedKind, loadThemedDaily } from '../make/themes/daily-themed.ts';
import { makeThemePuzzle } from '../make/themes/theme-puzzle.ts';
import { builtInWords, siteReader } from './files.ts';
import { print, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson } from './output.ts';

export async function daily(options: Options, host: Host): Promise<number> {
  const { date = host.today(), kind = 'board', language = 'en' } = options;
  if (kind !== 'board' && language !== 'en') throw new InputError(`The daily ${kind} is in English only.`);
  const data = builtInWords(host);
  const puzzle =
    kind === 'board' ? await boardOf(date, language, data, host) : await themedOf(date, kind, data, host);
  if (options.json) {
    const hasGoal = kind === 'board';
    const solution = hasGoal
      ? solveWithLexicon(puzzle, await data.lexicon(puzzle.language))
      : placeTargets(puzzle);
    print(host, formatJson({ ...puzzle, solution, hasGoal }));
  } else print(host, formatPuzzle(puzzle));
  return STATUS.done;
}

async function boardOf(date: string, language: Language, data: WordData, host: Host): Promise<Puzzle> {
  if (language !== 'en' || !isFrozen(date)) return designDaily(data, date, language);
  return dailyPuzzle(date, readDailyGrid(await siteReader(host)(monthFile(date)), date));
}

async function themedOf(date: string, kind: ThemedKind, data: WordData, host: Host): Promise<Puzzle> {
  const { puzzle } = await loadThemedDaily(date, kind, siteReader(host), async (request) =>
    makeThemePuzzle(request, await data.wordsToAvoid('en')),
  );
  return puzzle;
}
