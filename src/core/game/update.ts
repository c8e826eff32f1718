import type { Cell } from '../puzzle/grid.ts';
import type { Path } from '../puzzle/path.ts';
import type { Answer } from '../puzzle/solution.ts';
import { endRound, msLeft, readClock, scoreRound, startClock, stopClock } from './clock.ts';
import { awaitsStart, isLiveMatch, type Game } from './game.ts';
import type { HintWish } from './hints.ts';
import type { Way } from './history.ts';
import {
  click,
  drag,
  judgeWaiting,
  moveFocus,
  release,
  shorten,
  submit,
  travelInPlay,
  type,
} from './moves.ts';
import {
  andThen,
  isPaused,
  NO_EDITS,
  to,
  withEditing,
  withShowing,
  type Play,
  type Showing,
  type Transition,
} from './play.ts';
import { forgetGoal, refitPlay } from './refit.ts';
import { isUnderway } from './round.ts';
import { samePuzzle } from './same.ts';
import { advanceReplay, hint, peek, replay, restoreEarnedHint, solve } from './showing.ts';
import { isFinished, standingOf, type Goal } from './standing.ts';
import { cutTrace, NO_TRACE, retractTrace } from './trace.ts';

/** What a player does on the board. None of it works on a covered one, or in Change. */
type Move =
  | { readonly type: 'click'; readonly cell: Cell }
  | { readonly type: 'type'; readonly key: string }
  | { readonly type: 'drag'; readonly path: Path | null }
  | { readonly type: 'turn'; readonly quarters: 1 | -1 }
  | { readonly type: 'travel'; readonly way: Way }
  | { readonly type: 'cut'; readonly length: number }
  | { readonly type: 'release' | 'submit' | 'retract' | 'clear' | 'solve' }
  | ({ readonly type: 'hint' } & HintWish)
  | { readonly type: 'replay'; readonly answers: readonly Answer[] };

export type PlayEvent =
  | Move
  | { readonly type: 'focus'; readonly cell: Cell }
  | { readonly type: 'hide-answers' | 'advance-replay' | 'stop-replay' | 'peek' }
  | { readonly type: 'through'; readonly cell: Showing['through'] }
  | { readonly type: 'tick' | 'pause' | 'resume' | 'look-away' | 'look-back' | 'end-round' }
  | { readonly type: 'mode'; readonly mode: Play['mode'] }
  /** One of the steps in `editing.ts`. The event brings it, so that play need not load them. */
  | { readonly type: 'edit'; readonly step: (play: Play) => Transition }
  | { readonly type: 'spotlight'; readonly cells: readonly Cell[] }
  | { readonly type: 'saved-to-file'; readonly fileName: string }
  | { readonly type: 'goal'; readonly goal: Goal }
  | { readonly type: 'goal-failed'; readonly message: string }
  | { readonly type: 'goal-outdated' }
  /** The game as another tab, an import or the Puzzles screen has left it. */
  | { readonly type: 'replaced'; readonly game: Game };

/** A round that is only being thought about is saved this often, in case the tab is killed. */
const CHECKPOINT_MS = 15_000;

/** The one way in which play changes. It returns the same `play` if nothing did. */
export function update(before: Play, event: PlayEvent, now: number): Transition {
  if (event.type === 'replaced') return settle(judgeWaiting(replace(before, event.game, now)), now);

  const play = readClock(before, now);
  const timeIsUp = msLeft(play, now) === 0 && !isPaused(play);
  const result = settle(
    andThen(timeIsUp ? endRound(play) : to(play), (current) =>
      apply(current, event, now, current.mode === 'play' && !isPaused(current) && !timeIsUp),
    ),
    now,
  );

  // The passing of time is no change to the game, and must not cause a save.
  const onlyTimePassed = result.play.game === play.game && result.play.clockAt === play.clockAt;
  const checkpoint = isUnderway(play.game.round) && now - (before.clockAt ?? now) >= CHECKPOINT_MS;
  if (!onlyTimePassed || (checkpoint && event.type === 'tick')) return result;
  const untimed = { ...result.play, game: before.game, clockAt: before.clockAt };
  return to(result.play === play ? before : untimed, ...result.outcomes);
}

function apply(
  play: Play,
  event: Exclude<PlayEvent, { type: 'replaced' }>,
  now: number,
  canMove: boolean,
): Transition {
  switch (event.type) {
    case 'focus':
      return to(moveFocus(play, event.cell));

    case 'hide-answers':
      return to(withShowing(play, { answers: false, through: null, replay: null }));
    case 'advance-replay':
      return advanceReplay(play);
    case 'stop-replay':
      return to(withShowing(play, { replay: null }));
    case 'through': {
      const chosen = withShowing(play, { through: event.cell });
      return event.cell === 'picking' ? to(chosen, { kind: 'picking-a-cell' }) : to(chosen);
    }
    case 'peek':
      return peek(play, 'board');

    case 'tick':
      return to(play);
    case 'pause':
      return to(stopClock(play));
    case 'resume':
      return to(startClock(play, now));
    // Change cannot cover the board, so a dialog over it stops nothing, and the clock runs on return.
    case 'look-away':
      return to(play.mode === 'play' ? stopClock(play) : play);
    case 'look-back':
      return to(play.mode === 'play' && isPaused(play) ? play : startClock(play, now));
    case 'end-round':
      return awaitsStart(play.game) ? to(play) : endRound(play);

    case 'mode': {
      if (isLiveMatch(play.game)) return to(play);
      const switched = withShowing(
        { ...play, mode: event.mode, drag: null },
        { replay: null, through: null },
      );
      const tidied = withEditing(switched, { field: null, spotlight: [] });
      return to(event.mode === 'change' ? startClock(tidied, now) : tidied);
    }
    case 'edit':
      return isLiveMatch(play.game) ? to(play) : event.step(play);
    case 'spotlight':
      return to(withEditing(play, { spotlight: event.cells }));
    case 'saved-to-file':
      return andThen(
        to(withEditing(play, { original: null }), { kind: 'saved', fileName: event.fileName }),
        (saved) => peek(saved, 'file'),
      );

    case 'goal':
      return judgeWaiting(restoreEarnedHint({ ...play, goal: event.goal, failure: null }));
    case 'goal-failed':
      return to({ ...play, failure: event.message });
    case 'goal-outdated':
      return to(forgetGoal(play));

    default:
      return canMove ? makeMove(play, event) : to(play);
  }
}

function makeMove(play: Play, move: Move): Transition {
  const { puzzle } = play.game;
  switch (move.type) {
    case 'click':
      return click(play, move.cell);
    case 'type':
      return type(play, move.key);
    case 'drag':
      return drag(play, move.path);
    case 'release':
      return release(play);
    case 'submit':
      return submit(play);
    case 'travel':
      return to(travelInPlay(play, move.way));
    case 'cut':
      return to(shorten(play, cutTrace(puzzle, play.trace, move.length)));
    case 'retract':
      return to(shorten(play, retractTrace(puzzle, play.trace)));
    case 'clear':
      return to(shorten({ ...play, drag: null }, NO_TRACE));
    case 'turn':
      return to({ ...play, turns: (play.turns + move.quarters + 4) % 4, drag: null });
    case 'solve':
      return to(solve(play));
    case 'hint':
      return hint(play, move);
    case 'replay':
      return replay(play, move.answers);
  }
}

function replace(play: Play, game: Game, now: number): Play {
  const sameClock = play.clockAt === null || game.playedMs === play.game.playedMs;
  const refitted = { ...refitPlay(play, game), clockAt: sameClock ? play.clockAt : now };
  // Undoing an older edit would wipe out the newer one that was made elsewhere.
  return samePuzzle(game.puzzle, play.game.puzzle) ? refitted : { ...refitted, editing: NO_EDITS };
}

/** What can follow from any event: a rank or the goal is reached, a round ends and is scored. */
function settle(event: Transition, now: number): Transition {
  const reached = andThen(event, (play) => to(play, ...milestones(event)));
  const ended = andThen(reached, (play) => {
    const { round, found } = play.game;
    const isOver =
      isUnderway(round) && !isPaused(play) && (msLeft(play, now) === 0 || isFinished(play.goal, found));
    return isOver ? endRound(play) : to(play);
  });
  return andThen(ended, scoreRound);
}

function milestones({ play: { game, goal }, outcomes }: Transition): Transition['outcomes'] {
  const fresh = outcomes.flatMap((outcome) => (outcome.kind === 'found' ? outcome.answer.word : []));
  if (fresh.length === 0) return [];
  const earlier = game.found.filter(({ word }) => !fresh.includes(word));
  const [before, after] = [standingOf(game.puzzle, goal, earlier), standingOf(game.puzzle, goal, game.found)];
  if (after.finished && !before.finished) return [{ kind: 'finished' }];
  return after.rank.level > before.rank.level ? [{ kind: 'ranked-up', level: after.rank.level }] : [];
}
