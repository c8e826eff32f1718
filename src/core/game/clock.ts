import { NO_HISTORY } from './history.ts';
import { to, withGame, withShowing, type Play, type Transition } from './play.ts';
import { deadlineOf, isUnderway } from './round.ts';
import { standingOf } from './standing.ts';
import { NO_TRACE } from './trace.ts';

/** Outside a round, a longer gap between words means that the player had walked away. */
const LONGEST_THOUGHT_MS = 5 * 60_000;

/** Brings `playedMs` up to date. */
export function readClock(play: Play, now: number): Play {
  const { game, clockAt, editing } = play;
  if (clockAt === null || clockAt === now) return play;
  const gap = Math.max(0, Math.round(now - clockAt));
  const timed = isUnderway(game.round) || isUnderway(editing.original?.round ?? null);
  const playedMs = game.playedMs + (timed ? gap : Math.min(gap, LONGEST_THOUGHT_MS));
  const limit = isUnderway(game.round) ? deadlineOf(game.round, game.found, game.puzzle.scoring) : Infinity;
  return { ...withGame(play, { playedMs: Math.min(playedMs, limit) }), clockAt: now };
}

/** Null unless a round is under way. */
export function msLeft(play: Play, now: number): number | null {
  const { round, found, playedMs, puzzle } = readClock(play, now).game;
  return isUnderway(round) ? Math.max(0, deadlineOf(round, found, puzzle.scoring) - playedMs) : null;
}

export const startClock = (play: Play, now: number): Play =>
  play.clockAt === null ? { ...play, clockAt: now } : play;

export function stopClock(play: Play): Play {
  if (play.clockAt === null) return play;
  const stopped = { ...play, clockAt: null, drag: null };
  return isUnderway(play.game.round) ? withShowing(stopped, { replay: null }) : stopped;
}

export function endRound(play: Play): Transition {
  const { round, found, help } = play.game;
  if (!isUnderway(round)) return to(play);
  const result = { words: found.map(({ word }) => word), score: null, assisted: help.assisted };
  const ended = withGame(stopClock(play), { round: { ...round, result } });
  return to({ ...ended, trace: NO_TRACE, history: NO_HISTORY }, { kind: 'round-over' });
}

/** A round that is over gets its score as soon as there is a goal to judge it by. */
export function scoreRound(play: Play): Transition {
  const { round, found, puzzle } = play.game;
  if (play.goal === null || round?.result?.score !== null) return to(play);
  const { words, assisted } = round.result;
  const inTime = found.filter(({ word }) => words.includes(word));
  const { score } = standingOf(puzzle, play.goal, inTime);
  const result = { words: inTime.map(({ word }) => word), score, assisted };
  const scored = withGame(play, { round: { ...round, result } });
  const { category } = round;
  return category === null ? to(scored) : to(scored, { kind: 'round-scored', category, score, assisted });
}
