import { streakOn } from '../../../../core/game/daily.ts';
import { EARNED_AT } from '../../../../core/game/earned-help.ts';
import { RANKS } from '../../../../core/game/standing.ts';
import { selectReplayingAll, selectStanding } from '../../../store/selectors.ts';
import { selectEarnedLevel } from '../../../store/tile-notes.ts';
import { isLarge } from '../../../parts/board/look.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

const REWARDS = [
  [EARNED_AT.starts, 'how many words start at each tile'],
  [EARNED_AT.uses, 'how many words use each tile'],
  [EARNED_AT.firstLetter, 'the first letter of each missing word'],
  [EARNED_AT.secondLetter, 'their second letters too'],
] as const;

/** Explains the help that has been earned, and names the next. */
export function EarnedHelp() {
  const level = useGame((state) =>
    state.play.showing.answers || selectStanding(state).finished ? null : selectEarnedLevel(state),
  );
  const hasCounts = useGame((state) => !isLarge(state.play.game.puzzle.grid));
  if (level === null) return null;
  const next = REWARDS.slice(hasCounts ? 0 : 2).find(([at]) => at > level);
  return (
    <p className="soft earned-help">
      {hasCounts && level >= EARNED_AT.starts && (
        <span>
          On a tile, <b className="starts">bottom left</b> counts words that start there
          {level >= EARNED_AT.uses && ', and bottom right those that use it'}.{' '}
        </span>
      )}
      {next && `Reach ${RANKS[next[0]][0]} to see ${next[1]}.`}
    </p>
  );
}

/** What can be done with the words so far. */
export function PanelFoot() {
  const { replay, stopReplay, showDialog } = useActions();
  const { found, finished } = useGame(selectStanding);
  const playing = useGame(selectReplayingAll);
  const isDaily = useGame((state) => state.play.game.origin === 'daily');
  const streak = useGame(({ player }) => streakOn(player.today, player.records.dailies));
  if (found.length === 0) return null;
  return (
    <div className="row panel-foot">
      {isDaily && !finished && (
        <button type="button" className="button small" onClick={() => showDialog({ name: 'result' })}>
          Result so far
        </button>
      )}
      {isDaily && streak > 0 && <span className="soft">{streak}-day streak</span>}
      <button type="button" className="link" onClick={playing ? stopReplay : () => replay(found)}>
        {playing ? 'Stop replay' : 'Replay all'}
      </button>
    </div>
  );
}
