import './rival-bar.css';
import { useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { readClock } from '../../../core/game/clock.ts';
import { awaitsStart } from '../../../core/game/game.ts';
import { hasPlayed, type Match } from '../../../core/game/match.ts';
import { isUnderway } from '../../../core/game/round.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { MATCH_DIALOG } from '../../store/state.ts';
import { scorePlayers } from '../../../together/scoring.ts';
import { useInterval } from '../../parts/use-interval.ts';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';

const REDRAW_MS = 500;
const RIVALS_SHOWN = 2;

/** Each rival's score as it stood at this point of their round. Nothing is cancelled yet: that would tell. */
function LiveScores({ match }: { match: Match }) {
  const { state, actions } = useGameStore();
  const puzzle = useGame(selectPuzzle);
  const solution = useGame(({ play }) => play.goal?.solution);
  const readTime = useCallback(
    () => readClock(state.getState().play, actions.now()).game.playedMs,
    [state, actions],
  );
  const [time, setTime] = useState(readTime);
  useInterval(
    useCallback(() => setTime(readTime()), [readTime]),
    REDRAW_MS,
  );
  const ranking = useMemo(
    () => solution && scorePlayers(puzzle, solution, match.players, { ...match, cancel: false }).ranking,
    [puzzle, solution, match],
  );
  const leaders = (ranking ?? [])
    .map(({ name, words }) => ({
      name,
      points: words.reduce((sum, { at, points }) => sum + (at <= time ? points : 0), 0),
    }))
    // By name among equals, since the ranking's own order would tell who wins.
    .sort((a, b) => b.points - a.points || a.name.localeCompare(b.name))
    .slice(0, RIVALS_SHOWN);
  return (
    <div role="group" aria-label="Rivals">
      {leaders.map(({ name, points }) => (
        <p key={name} className="rival">
          <bdi>{name}</bdi> <b key={points}>{points}</b>
        </p>
      ))}
    </div>
  );
}

/** The match's place on the playing screen. */
export default function RivalBar() {
  const { showDialog } = useActions();
  const { state } = useGameStore();
  const match = useGame(({ play }) => play.game.match);
  const playing = useGame(
    ({ play }) => isUnderway(play.game.round) && (play.game.playedMs > 0 || play.clockAt !== null),
  );
  const isOver = useGame(({ play }) => Boolean(play.game.round?.result));
  const waits = useGame(({ play }) => awaitsStart(play.game));
  const show = () => showDialog(MATCH_DIALOG);

  // A reload comes back to an invitation that was not yet answered.
  const invite = useEffectEvent(() => {
    const { play, screen } = state.getState();
    if (!playing && isUnderway(play.game.round) && screen.dialog === null) show();
  });
  useEffect(() => invite(), [match?.id]);

  // The cover of the board has the way in.
  if (!match || waits) return null;
  const waiting =
    match.against === 'table'
      ? 'Back to the table'
      : isOver || hasPlayed(match)
        ? 'Results'
        : 'See the challenge';
  return (
    <div className="rival-bar">
      {!playing ? (
        <button type="button" className="button small" onClick={show}>
          {waiting}
        </button>
      ) : match.players.length > 0 ? (
        <LiveScores match={match} />
      ) : (
        <p className="soft">{match.against === 'table' ? `${match.name}’s turn` : 'Set the score to beat'}</p>
      )}
    </div>
  );
}
