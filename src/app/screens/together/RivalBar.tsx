import './rival-bar.css';
import { t } from '@lingui/core/macro';
import { useCallback, useMemo, useState } from 'react';
import { readClock } from '../../../core/game/clock.ts';
import type { Match } from '../../../core/game/match.ts';
import { scorePlayers } from '../../../together/scoring.ts';
import { isolate } from '../../messages/names.ts';
import { nameIn } from '../../messages/players.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { useInterval } from '../../parts/use-interval.ts';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { faceOf } from './faces.ts';

const REDRAW_MS = 500;
const RIVALS_SHOWN = 2;

/** Each rival's score as it stood at this point of their round. Cancelling shared words now would give them away. */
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
    .map(({ player, words }) => ({
      player,
      points: words.reduce((sum, { at, points }) => sum + (at <= time ? points : 0), 0),
    }))
    // By id among equals, since the ranking's own order would tell who wins.
    .sort((a, b) => b.points - a.points || a.player.id.localeCompare(b.player.id))
    .slice(0, RIVALS_SHOWN);
  return (
    <div role="group" aria-label={t`Rivals`}>
      {leaders.map(({ player, points }) => (
        <p key={player.id}>
          <Emoji src={faceOf(player)} />
          <bdi>{nameIn(match, player.id)}</bdi> <b key={points}>{points}</b>
        </p>
      ))}
    </div>
  );
}

/** The match's line on the playing screen. */
export default function RivalBar() {
  const { navigate } = useActions();
  const match = useGame(({ play }) => play.game.match);
  // An invitation is reached from the cover of the board.
  if (!match || match.phase === 'invited') return null;
  const name = isolate(match.name) || t`Player ${{ number: Number(match.me) + 1 }}`;
  return (
    <div className="rival-bar">
      {match.against === 'table' ? (
        <span className="soft">{t`${name}’s turn`}</span>
      ) : match.phase === 'over' ? (
        <button
          type="button"
          className="button small"
          onClick={() => navigate({ name: 'match' })}
        >{t`Results`}</button>
      ) : match.players.length > 0 ? (
        <LiveScores match={match} />
      ) : (
        <span className="soft">{t`Set the score to beat`}</span>
      )}
    </div>
  );
}
