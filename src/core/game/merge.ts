// Joins two versions of one game: another tab's, a backup's, or one that was deleted.
import {
  isDisposable,
  ORIGINS,
  type Found,
  type Game,
  type Help,
  type Paperwork,
  type SavedGame,
} from './game.ts';
import { canonical, greater, unionBy } from './joining.ts';
import { joinPlayers, PHASES, type Match } from './match.ts';
import type { Round } from './round.ts';
import { sameAnswers } from './same.ts';

/** A word that has been judged beats one that waits, and one that was earned beats one that was given away. */
const betterFind = (a: Found, b: Found): Found =>
  greater(
    a,
    b,
    ({ waiting }) => -Number(!!waiting),
    ({ revealed }) => -Number(!!revealed),
    ({ hinted }) => -Number(!!hinted),
    ({ at }) => -at,
  );

const joinHelp = (a: Help, b: Help): Help => ({
  ...greater(
    { hints: a.hints, earned: a.earned },
    { hints: b.hints, earned: b.earned },
    ({ hints }) => hints.length,
  ),
  assisted: a.assisted || b.assisted,
  solved: a.solved || b.solved,
  shown: unionBy(a.shown, b.shown, String),
});

export function joinPaperwork(a: Paperwork | undefined, b: Paperwork | undefined): Paperwork | undefined {
  if (!a || !b) return a ?? b;
  const later = greater({ ...a, printed: [] }, { ...b, printed: [] }, ({ setUpAt }) => setUpAt);
  return { ...later, printed: unionBy(a.printed, b.printed, canonical) };
}

const progressOfRound = (round: Round | null): number =>
  round === null ? -3 : round.result === null ? -2 : (round.result.score ?? -1);

/** Adds another game's progress on the same board, and takes nothing away. */
export const joinProgress = (game: Game, other: Game): Game => ({
  ...game,
  found: unionBy(game.found, other.found, ({ word }) => word, betterFind),
  misses: Math.max(game.misses, other.misses),
  help: joinHelp(game.help, other.help),
  playedMs: Math.max(game.playedMs, other.playedMs),
  round: greater(game.round, other.round, progressOfRound),
  paperwork: joinPaperwork(game.paperwork, other.paperwork),
});

const wasPlayedHere = ({ match, found, playedMs }: Game): boolean =>
  found.length > 0 || (playedMs > 0 && match?.phase !== 'invited' && match?.claims === 0);

const furtherMatch = (a: Match, b: Match): Match =>
  greater(
    { ...a, players: [] },
    { ...b, players: [] },
    ({ claims }) => claims,
    ({ phase }) => PHASES.indexOf(phase),
  );

/** Null if the two must stay two games: their boards differ, or they are different people's tries at a match. */
export function mergeGames(a: SavedGame, b: SavedGame): SavedGame | null {
  const [x, y] = [a.game, b.game];
  if (!sameAnswers(x.puzzle, y.puzzle))
    return isDisposable(x) === isDisposable(y) ? null : isDisposable(x) ? b : a;
  if (x.match && y.match && x.match.id !== y.match.id) return null;
  const players = joinPlayers(x.match?.players ?? [], y.match?.players);

  // A challenge that was opened on two devices has a seat on each. The one that was never played gives way.
  if (x.match && y.match && x.match.me !== y.match.me) {
    if (wasPlayedHere(x) && wasPlayedHere(y)) return null;
    const isX = wasPlayedHere(x) || (!wasPlayedHere(y) && furtherMatch(x.match, y.match).me === x.match.me);
    const [stays, yields, seat] = isX ? [a, b, x.match] : [b, a, y.match];
    const game = { ...yields.game, playedMs: 0, round: null, match: { ...seat, players } };
    return mergeGames(stays, { ...yields, game });
  }

  const wordingOf = ({ wordedAt, game }: SavedGame) => ({ wordedAt, puzzle: game.puzzle });
  const { puzzle, wordedAt } = greater(wordingOf(a), wordingOf(b), (wording) => wording.wordedAt);
  const match = x.match && y.match ? furtherMatch(x.match, y.match) : (x.match ?? y.match);
  return {
    game: {
      ...joinProgress(x, y),
      puzzle,
      origin: greater(x.origin, y.origin, (origin) => ORIGINS.indexOf(origin)),
      match: match && { ...match, players },
      picture: greater(x.picture ?? '', y.picture ?? '') || undefined,
    },
    // This may be too low. The store counts again after a merge, since that needs the dictionary.
    count: greater(a.count, b.count, (count) => count?.found ?? -1),
    wordedAt,
    edits:
      a.edits && b.edits
        ? greater(a.edits, b.edits, ({ history }) => history.past.length)
        : (a.edits ?? b.edits),
  };
}
