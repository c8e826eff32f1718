// Edits of the puzzle in hand. None of them can cost a player a game.
// `copyId` is for the copy that an edit makes of a borrowed puzzle, or of a game with progress.
import { distinctTargets, withKind, type Puzzle, type Target } from '../puzzle/puzzle.ts';
import { resizeGrid, setTargets, withOffcuts } from './edit.ts';
import { isBorrowed, NO_HELP, wordsOf, type Game } from './game.ts';
import { remember, travel, type Way } from './history.ts';
import {
  hasUnsavedEdits,
  NO_EDITS,
  to,
  withEditing,
  withShowing,
  type Play,
  type Transition,
} from './play.ts';
import { refitPlay, refitWords } from './refit.ts';
import { isUnderway } from './round.ts';
import { sameAnswers, samePuzzle } from './same.ts';

/** Whether the game in hand holds progress that is kept nowhere else. */
export const hasOwnProgress = ({ game, editing }: Play): boolean =>
  Boolean(game.round ?? game.match) || game.found.some(({ word }) => !editing.inherited.has(word));

/** A round is kept even if it has no word yet. It is marked as helped, since the copy shows its board untimed. */
const leftBehind = (game: Game): Game =>
  isUnderway(game.round)
    ? {
        ...game,
        origin: game.origin === 'rolled' ? 'own' : game.origin,
        help: { ...game.help, assisted: true },
      }
    : game;

/** Time and help spent on the copy were spent on the same board, and what was printed from it stays printed. */
function returnTo(play: Play, original: Game): Transition {
  const { id, help, playedMs, paperwork } = play.game;
  const game = { ...original, playedMs, paperwork, help: help.assisted ? help : original.help };
  const have = wordsOf(game.found);
  const dropped = [...play.game.found, ...play.editing.dropped].filter(({ word }) => !have.has(word));
  const answers = play.showing.answers && game.help.solved;
  const back = withShowing(refitPlay(play, game), { answers });
  return to(withEditing(back, { original: null, inherited: new Set(), dropped }), {
    kind: 'returned',
    copyId: id,
  });
}

function changePuzzle(play: Play, puzzle: Puzzle, copyId: string): Transition {
  const { game, editing } = play;
  const { original } = editing;
  if (original && original.id !== game.id && !hasOwnProgress(play) && samePuzzle(puzzle, original.puzzle))
    return returnTo(play, original);

  const have = wordsOf(game.found);
  const candidates = [...game.found, ...editing.dropped.filter(({ word }) => !have.has(word))];
  const { kept, dropped } = refitWords(game.puzzle.grid, puzzle, candidates);
  const edited: Game = { ...game, origin: 'own', puzzle, found: kept };
  if (!isBorrowed(game) && (!hasOwnProgress(play) || sameAnswers(game.puzzle, puzzle)))
    return to(withEditing(refitPlay(play, edited), { original: original ?? game, dropped }));

  const help = play.showing.answers ? game.help : NO_HELP;
  const copy = refitPlay(play, { ...edited, id: copyId, round: null, match: undefined, help });
  return to(withEditing(copy, { original: game, inherited: wordsOf(candidates), dropped }), {
    kind: 'copied',
    left: leftBehind(game),
  });
}

export function edit(play: Play, edited: Puzzle, field: string | null, copyId: string): Transition {
  const { game, editing } = play;
  // A mosaic whose words were all deleted on the way to typing new ones is still meant as a mosaic.
  const first = editing.original?.puzzle;
  const isMosaic = first?.kind === 'mosaic' && (edited.title === first.title || edited.description !== '');
  const { origin, puzzle: source } = editing.original ?? game;
  // With even one letter changed it is no longer that day's puzzle, and must not pass for it.
  const losesName =
    origin === 'daily' &&
    edited.title === source.title &&
    edited.grid.tiles.join() !== source.grid.tiles.join();
  const puzzle = withKind({
    ...edited,
    ...(isMosaic && { kind: 'mosaic' }),
    ...(losesName && { title: '' }),
  });
  if (samePuzzle(puzzle, game.puzzle)) return to(play);
  const continues = field !== null && field === editing.field;
  const history = continues ? editing.history : remember(editing.history, game.puzzle);
  return changePuzzle(withEditing(play, { history, field }), puzzle, copyId);
}

/** Asking where a word is, on a grid with no list, is part of play. It makes no copy, and leaves nothing to save. */
export function addTargets(play: Play, targets: readonly Target[], copyId: string): Transition {
  const { game } = play;
  const puzzle = setTargets(
    game.puzzle,
    distinctTargets([...game.puzzle.targets, ...targets], game.puzzle.language),
  );
  if (hasUnsavedEdits(play) || game.round) return edit(play, puzzle, null, copyId);
  const origin = game.origin === 'rolled' ? 'own' : game.origin;
  return to({ ...refitPlay(play, { ...game, origin, puzzle }), editing: NO_EDITS });
}

export function resize(play: Play, height: number, width: number, copyId: string): Transition {
  const { puzzle } = play.game;
  const offcuts = withOffcuts(puzzle.grid, play.editing.offcuts);
  const resized = { ...puzzle, grid: resizeGrid(offcuts, height, width) };
  return edit(withEditing(play, { offcuts }), resized, 'size', copyId);
}

export function travelInChange(play: Play, way: Way, copyId: string): Transition {
  const arrival = travel(play.editing.history, play.game.puzzle, way);
  if (arrival === null) return to(play);
  return changePuzzle(withEditing(play, { history: arrival[0], field: null }), arrival[1], copyId);
}
