import { dailyDateOf } from '../../../core/game/daily.ts';
import { isLiveMatch } from '../../../core/game/game.ts';
import type { Way } from '../../../core/game/history.ts';
import { hintCredit } from '../../../core/game/kinds.ts';
import {
  selectCanRedo,
  selectCanUndo,
  selectRules,
  selectPaused,
  selectStanding,
} from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { Icon } from '../../parts/Icon.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

/** Marked as disabled, not made so: a disabled button would drop the focus that it holds. */
export function HistoryButtons({ undo, redo }: Record<Way, () => void>) {
  const buttons = [
    ['Undo', 'undo', undo, useGame(selectCanUndo)],
    ['Redo', 'redo', redo, useGame(selectCanRedo)],
  ] as const;
  return buttons.map(([name, icon, travel, possible]) => (
    <button
      key={name}
      type="button"
      className="button history"
      aria-label={name}
      aria-disabled={!possible}
      onClick={travel}
    >
      <Icon name={icon} size={20} />
      <span>{name}</span>
    </button>
  ));
}

/** A slip of the thumb must not spoil the puzzle that everyone is playing today, or a match. */
function selectSolveAsks(state: State): boolean {
  const { game } = state.play;
  const matters = isLiveMatch(game) || dailyDateOf(game) === state.player.today;
  return matters && !selectPaused(state) && !game.help.solved && !selectStanding(state).finished;
}

export function Controls() {
  const { undo, redo, clear, submit, showHint, solve, hideAnswers, showDialog } = useActions();
  const asks = useGame(selectSolveAsks);
  const earned = useGame((state) => selectRules(state).wordsPerHint && hintCredit(state.play.game).hints);
  const answersShown = useGame((state) => state.play.showing.answers);
  const common = { type: 'button', className: 'button', 'aria-disabled': useGame(selectPaused) } as const;
  return (
    <div className="controls">
      <HistoryButtons undo={undo} redo={redo} />
      <button {...common} onClick={clear}>
        Clear
      </button>
      <button {...common} className="button primary" onClick={submit}>
        Submit
      </button>
      <button {...common} className="button apart" data-count={earned || undefined} onClick={showHint}>
        Hint
      </button>
      <button
        {...common}
        aria-label={answersShown ? 'Hide answers' : undefined}
        onClick={answersShown ? hideAnswers : asks ? () => showDialog({ name: 'solve' }) : solve}
      >
        {answersShown ? (
          <span>
            Hide<span className="roomy"> answers</span>
          </span>
        ) : (
          'Solve'
        )}
      </button>
    </div>
  );
}
