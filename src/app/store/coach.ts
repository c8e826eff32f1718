import { t } from '@lingui/core/macro';
import { isAffix, isWorthKeeping, lessonOf, wordsDue, type Pattern } from '../../core/game/coach/habits.ts';
import { practiceId } from '../../core/game/coach/practice-id.ts';
import { createGame } from '../../core/game/game.ts';
import type { Play } from '../../core/game/play.ts';
import type { Language } from '../../core/puzzle/languages.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { LESSONS } from '../shelf/coach-kinds.ts';
import type { Core } from './core.ts';
import { openGame } from './opening.ts';

const PRACTICE_SECONDS = 120;

/** Notes what was found and missed. Only the first ending of a game counts, since its answers are then known. */
export async function learnFrom({ shelf, platform }: Core, { game, goal }: Play): Promise<void> {
  const lesson = goal && lessonOf(game, goal, platform.now());
  if (!lesson || !isWorthKeeping(game, lesson)) return;
  const known = (await shelf.get(LESSONS, game.puzzle.language))?.value;
  if (!known?.some(({ id }) => id === game.id)) await shelf.put(LESSONS, game.puzzle.language, [lesson]);
}

/** Starts a round on a board designed for an ending, a beginning, a word or, given '', any missed words. */
export async function practise(
  core: Core,
  language: Language,
  wanted: Pattern,
  options?: JobOptions,
): Promise<void> {
  const { shelf, platform, get } = core;
  const missed = wordsDue((await shelf.get(LESSONS, language))?.value ?? []);
  const pattern = isAffix(wanted) ? wanted : '';
  // Three-letter words are missed most often only because they are on most boards.
  const longer = missed.filter((word) => word.length > 3);
  const due = wanted === pattern ? longer : [wanted, ...longer];
  const request = { pattern, due, language, seed: platform.newId() };
  const puzzle = await platform.run('practice', { request, ownList: get().player.ownList ?? null }, options);
  const title = pattern ? t`Practice: ${pattern}` : t`Practice: missed words`;
  const round = { seconds: PRACTICE_SECONDS, category: null, result: null };
  const game = createGame(practiceId(pattern, request.seed), 'rolled', { ...puzzle, title }, round);
  openGame(core, { game, first: { type: 'resume' } });
}
