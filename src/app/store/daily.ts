import { dailyId, type DailyKind } from '../../core/game/daily.ts';
import { createGame, isDisposable, NO_HELP, type Game } from '../../core/game/game.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { dailyPuzzle, isFrozen, monthFile, readDailyGrid } from '../../core/puzzle/daily-days.ts';
import type { Language } from '../../core/puzzle/languages.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Core } from './core.ts';
import { loadPart } from './load-part.ts';

async function loadPuzzle(
  { platform }: Core,
  date: string,
  kind: DailyKind,
  language: Language,
  options?: JobOptions,
): Promise<Puzzle> {
  const { fetchText, run } = platform;
  if (kind !== 'board') {
    const { loadThemedDaily } = await loadPart(import('../../make/themes/daily-themed.ts'));
    return (await loadThemedDaily(date, kind, fetchText, (request) => run('makeFromTheme', request, options)))
      .puzzle;
  }
  return language === 'en' && isFrozen(date)
    ? dailyPuzzle(date, readDailyGrid(await fetchText(monthFile(date)), date))
    : run('daily', { date, language }, options);
}

/** A daily that has been begun keeps its board, even if this release would give that day another. */
export async function loadDaily(
  core: Core,
  date: string,
  kind: DailyKind,
  options?: JobOptions,
): Promise<Game> {
  const language = core.get().player.settings.dailyLanguage ?? 'en';
  const id = dailyId(date, kind, language);
  const saved = core.games.peek(id)?.game;
  if (saved && !isDisposable(saved)) return saved;
  const puzzle = await loadPuzzle(core, date, kind, language, options);
  options?.signal?.throwIfAborted();
  // Deleting a daily does not wipe out the help that was had with it.
  const { assisted = false, solved = false } = core.get().player.records.results[id] ?? {};
  return { ...createGame(id, 'daily', puzzle), help: { ...NO_HELP, assisted, solved } };
}
