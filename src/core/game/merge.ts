// Joins two versions of one game: another tab's, a backup's, or one that was deleted.
import { wordsOf, type Game, type Help, type Paperwork, type SavedGame } from './game.ts';
import { joinMatches } from './match.ts';
import { refitWords } from './refit.ts';
import type { Round } from './round.ts';
import { samePuzzle } from './same.ts';

const joinHelp = (a: Help, b: Help): Help => ({
  ...(b.hints.length > a.hints.length ? b : a),
  assisted: a.assisted || b.assisted,
  solved: a.solved || b.solved,
  shown: [...new Set([...a.shown, ...b.shown])],
});

/** The first one's setup, and all that either has printed. */
export const joinPaperwork = (a: Paperwork | undefined, b: Paperwork | undefined): Paperwork | undefined =>
  a && b ? { setup: a.setup, printed: [...new Set([...a.printed, ...b.printed])] } : (a ?? b);

const stageOf = (round: Round | null): number =>
  round === null ? 0 : round.result === null ? 1 : round.result.score === null ? 2 : 3;

/** Adds another version's progress on the same board, and takes nothing away. */
export function joinProgress(game: Game, other: Game): Game {
  const have = wordsOf(game.found);
  return {
    ...game,
    found: [...game.found, ...other.found.filter(({ word }) => !have.has(word))],
    misses: Math.max(game.misses, other.misses),
    help: joinHelp(game.help, other.help),
    playedMs: Math.max(game.playedMs, other.playedMs),
    round: stageOf(other.round) > stageOf(game.round) ? other.round : game.round,
    paperwork: joinPaperwork(game.paperwork, other.paperwork),
    match: joinMatches(game.match, other.match),
  };
}

/**
 * Joins what two tabs have done to one game since their last common state.
 * Null if both edited the puzzle, differently: then each must keep its own.
 *
 * A word of mine goes only if the other tab says that it took it back. Its mere absence could
 * mean that the two tabs wrote at the same instant.
 */
export function mergeWithSaved(common: SavedGame, mine: Game, stored: SavedGame): Game | null {
  const [base, theirs] = [common.game, stored.game];
  const lagsBehind = stored.revision < common.revision;
  const takeTheirs =
    !lagsBehind && !samePuzzle(theirs.puzzle, base.puzzle) && !samePuzzle(theirs.puzzle, mine.puzzle);
  if (takeTheirs && !samePuzzle(mine.puzzle, base.puzzle)) return null;
  const puzzle = takeTheirs ? theirs.puzzle : mine.puzzle;

  const [shared, ours] = [wordsOf(base.found), wordsOf(mine.found)];
  const fromThem = theirs.found.filter(({ word }) => ours.has(word) || !shared.has(word));
  const fromMe = mine.found.filter(({ word }) => !(shared.has(word) && stored.undone.includes(word)));
  // A word that one tab has judged no longer waits in the other.
  const judged = wordsOf(fromMe.filter(({ waiting }) => !waiting));
  const settled = fromThem.filter(({ word, waiting }) => !(waiting && judged.has(word)));
  const joined = joinProgress(
    { ...theirs, found: refitWords(theirs.puzzle.grid, puzzle, settled).kept },
    { ...mine, found: refitWords(mine.puzzle.grid, puzzle, fromMe).kept },
  );
  const restarted = base.round !== null && (mine.round === null || theirs.round === null);
  const setUpHere = mine.paperwork?.setup !== base.paperwork?.setup;
  return {
    ...joined,
    puzzle,
    origin: mine.origin === base.origin && !lagsBehind ? theirs.origin : mine.origin,
    round: restarted ? null : joined.round,
    paperwork: joinPaperwork(setUpHere ? mine.paperwork : theirs.paperwork, joined.paperwork),
  };
}
