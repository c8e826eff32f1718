import { dailyDateOf, streakOn } from '../../game/daily.ts';
import { kindOf } from '../../game/kinds.ts';
import { plural } from '../../puzzle/plural.ts';
import { selectGoal, selectKind, selectPuzzle, selectStanding } from '../../store/selectors.ts';
import { useActions, useGame } from '../store.ts';

function SolverTrouble() {
  const { solveAgain } = useActions();
  const failure = useGame(({ play }) => play.failure);
  const undecided = useGame((state) =>
    selectKind(state).listed ? 0 : (selectGoal(state)?.undecided.size ?? 0),
  );
  if (failure === null) {
    return (
      undecided > 0 && (
        <p className="callout">
          {plural(undecided, 'word')} took too long to search for, and will count only as a bonus.
        </p>
      )
    );
  }
  return (
    <div className="callout error with-action">
      <p role="alert">{failure}</p>
      <button type="button" className="button small" onClick={solveAgain}>
        Try again
      </button>
    </div>
  );
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

function Ending() {
  const { showDialog } = useActions();
  const puzzle = useGame(selectPuzzle);
  const { finished } = useGame(selectStanding);
  const answersShown = useGame((state) => state.play.showing.answers);
  const hasBonus = useGame(
    (state) => (selectGoal(state)?.answers.size ?? 0) > selectStanding(state).goalTotal,
  );
  const message = puzzle.message && (
    <p>
      The ringed letters spell: <strong>{puzzle.message}</strong>
    </p>
  );
  if (!finished) return answersShown && message;
  return (
    <div ref={bringIntoView} className="callout with-action ending">
      <div>
        <strong>{hasBonus ? 'You found every common word!' : 'You found every word!'}</strong>
        {message}
      </div>
      <button
        type="button"
        className="button small primary"
        onClick={() => showDialog({ name: kindOf(puzzle).listed ? 'puzzles' : 'new' })}
      >
        Play another
      </button>
    </div>
  );
}

function Daily() {
  const streak = useGame(({ player }) => streakOn(player.today, player.records.dailies));
  return (
    <p className="soft">
      {streak > 0 ? `Streak: ${plural(streak, 'day')}` : 'Find a word each day to build a streak.'}
    </p>
  );
}

/** Whatever there is to say about this game, above its words. */
export function Notes() {
  const { showDialog } = useActions();
  const roundIsOver = useGame((state) => Boolean(state.play.game.round?.result));
  const description = useGame((state) =>
    state.play.showing.answers ? '' : state.play.game.puzzle.description,
  );
  const dailyDate = useGame((state) => dailyDateOf(state.play.game));
  return (
    <>
      <SolverTrouble />
      <Ending />
      {description && <p className="description">{description}</p>}
      {roundIsOver && (
        <button type="button" className="button small" onClick={() => showDialog({ name: 'summary' })}>
          Round summary
        </button>
      )}
      {dailyDate && <Daily />}
    </>
  );
}
