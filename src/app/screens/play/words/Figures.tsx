import './figures.css';
import { useReducer } from 'react';
import { msLeft } from '../../../../core/game/clock.ts';
import { awaitsStart, worthIn } from '../../../../core/game/game.ts';
import { formatClock, isUnderway, RACE_SECONDS } from '../../../../core/game/round.ts';
import { formatCount } from '../../../../core/puzzle/plural.ts';
import { selectGoal, selectRules, selectPaused, selectStanding } from '../../../store/selectors.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { useInterval } from '../../../parts/use-interval.ts';
import { useActions, useGame, useGameStore } from '../../../parts/use-store.ts';

const LOW_SECONDS = 10;
const REDRAW_MS = 250;

/** Time passes without a change of state, so the clock redraws itself. */
function Clock() {
  const { pause, resume, now } = useActions();
  const paused = useGame(selectPaused);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useInterval(redraw, paused ? null : REDRAW_MS);
  const isRace = useGame((state) => state.play.game).match?.clock === 'race';
  const seconds = Math.ceil((msLeft(useGameStore().state.getState().play, now()) ?? 0) / 1000);
  return (
    <div className="figure clock">
      <strong
        role="timer"
        aria-label={isRace ? 'Time taken' : 'Time left'}
        data-low={seconds <= LOW_SECONDS || undefined}
      >
        {formatClock(isRace ? RACE_SECONDS - seconds : seconds)}
      </strong>
      <button
        type="button"
        className="button small icon"
        aria-label="Pause"
        aria-pressed={paused}
        onClick={paused ? resume : pause}
      >
        <Icon name={paused ? 'play' : 'pause'} size={16} />
      </button>
    </div>
  );
}

function Points({ minor }: { minor?: boolean }) {
  const score = useGame((state) =>
    selectStanding(state).found.reduce((sum, word) => sum + worthIn(state.play.game, word), 0),
  );
  return (
    <div className={minor ? 'figure end minor' : 'figure'}>
      <strong className="counting" style={{ '--count': score }}>
        <b className="unseen">{formatCount(score)}</b>
      </strong>{' '}
      <span>{score === 1 ? 'point' : 'points'}</span>
    </div>
  );
}

/** The words found of a list, or else the score. */
export function MainFigure() {
  const listed = useGame((state) => selectRules(state).listed);
  const known = useGame((state) => selectGoal(state) !== null);
  const { goalFound, goalTotal } = useGame(selectStanding);
  if (!listed) return <Points />;
  return (
    <div className="figure">
      <strong>{known ? `${goalFound} of ${goalTotal}` : goalFound}</strong>{' '}
      <span className="in-full">words found</span>
    </div>
  );
}

/** The clock of a round; or else, where there is room, the rank or the points of a list. */
export function SideFigure({ clockOnly }: { clockOnly?: boolean }) {
  const kind = useGame(selectRules);
  const timed = useGame(({ play }) => isUnderway(play.game.round) && !awaitsStart(play.game));
  const { goalTotal, rank } = useGame(selectStanding);
  if (timed) return <Clock />;
  if (clockOnly) return null;
  if (kind.listed) return kind.name === 'search' && <Points minor />;
  return (
    goalTotal > 0 && (
      <div className="figure end minor">
        <strong>{rank.name}</strong>{' '}
        {rank.next && <span className="in-full">{`${rank.next.wordsToGo} more to ${rank.next.name}`}</span>}
      </div>
    )
  );
}
