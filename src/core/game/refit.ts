// Carries progress over a change that was not a move: an edit, or another tab's work.
import { cellAt, columnOf, rowOf, type Grid } from '../puzzle/grid.ts';
import { isLegalPath, wordAlong, type Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { findPath } from '../solver/find-path.ts';
import { wordsOf, type Found, type Game } from './game.ts';
import { rewrite, type History } from './history.ts';
import { sameProgress } from './moves.ts';
import { withEditing, withShowing, type Play, type Progress } from './play.ts';
import { sameAnswers } from './same.ts';
import { NO_TRACE, type Trace } from './trace.ts';

export const fitsPuzzle = (
  { grid, rules, language }: Puzzle,
  { word, path }: Pick<Found, 'word' | 'path'>,
): boolean => path.length > 0 && isLegalPath(grid, rules, path) && wordAlong(grid, path, language) === word;

/** The same rows and columns on another grid, with -1 for those that it lacks. */
const movePath = (from: Grid, to: Grid, path: Path): Path =>
  path.map((cell) => cellAt(to, rowOf(from, cell), columnOf(from, cell)) ?? -1);

/** A word keeps its own path if it can, or else any other. */
export function refitWords(
  from: Grid,
  puzzle: Puzzle,
  found: readonly Found[],
): { kept: Found[]; dropped: Found[] } {
  const kept: Found[] = [];
  const dropped: Found[] = [];
  for (const old of found) {
    const moved = { ...old, path: movePath(from, puzzle.grid, old.path) };
    const path = fitsPuzzle(puzzle, moved) ? moved.path : findPath(puzzle, old.word);
    if (typeof path === 'string') dropped.push(moved);
    else kept.push({ ...old, path });
  }
  return { kept, dropped };
}

function refitTrace(from: Grid, puzzle: Puzzle, trace: Trace): Trace {
  const path = movePath(from, puzzle.grid, trace.path);
  const stands =
    path.length === 0 || fitsPuzzle(puzzle, { word: wordAlong(from, trace.path, puzzle.language), path });
  return stands ? { ...trace, path } : NO_TRACE;
}

/** Undo and Redo must neither restore an illegal path nor take away a word that was found elsewhere. */
function refitHistory(
  history: History<Progress>,
  before: Game,
  puzzle: Puzzle,
  present: Progress,
): History<Progress> {
  const { grid } = before.puzzle;
  const had = wordsOf(before.found);
  const have = wordsOf(present.found);
  const refitted = new Map<readonly Found[], Found[]>();
  const refitFound = (found: readonly Found[]): Found[] => {
    const then = wordsOf(found);
    const undone = found.filter(({ word }) => !had.has(word) && !have.has(word));
    const kept = present.found.filter(({ word }) => then.has(word) || !had.has(word));
    return [...kept, ...refitWords(grid, puzzle, undone).kept];
  };
  const refitStep = ({ trace, found }: Progress): Progress => {
    // Many steps share one list of words.
    const words = refitted.get(found) ?? refitFound(found);
    refitted.set(found, words);
    return { trace: refitTrace(grid, puzzle, trace), found: words };
  };
  return rewrite(history, present, refitStep, sameProgress);
}

/** Puts an altered game in place of the one in hand, keeping all that still fits it. */
export function refitPlay(play: Play, game: Game): Play {
  const { puzzle, found } = game;
  const { grid } = play.game.puzzle;
  const { hint } = play.showing;
  const trace = refitTrace(grid, puzzle, play.trace);
  const history = refitHistory(play.history, play.game, puzzle, { trace, found });
  const altered = { ...play, game, trace, history };
  if (sameAnswers(play.game.puzzle, puzzle))
    return hint && wordsOf(found).has(hint.answer.word) ? withShowing(altered, { hint: null }) : altered;

  const row = Math.min(rowOf(grid, play.focus), puzzle.grid.height - 1);
  const column = Math.min(columnOf(grid, play.focus), puzzle.grid.width - 1);
  const focus = cellAt(puzzle.grid, row, column) ?? 0;
  return withEditing(forgetGoal({ ...altered, focus, drag: null }), { spotlight: [] });
}

/** The puzzle or the dictionary has changed, so the solver must be asked again. */
export const forgetGoal = (play: Play): Play =>
  withShowing({ ...play, goal: null, failure: null }, { through: null, hint: null, wish: {}, replay: null });
