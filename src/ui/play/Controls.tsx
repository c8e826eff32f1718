import { Redo2, Undo2 } from 'lucide-react';
import { selectCanRedo, selectCanUndo } from '../../store/selectors.ts';
import { useActions, useGame } from '../store.ts';

/** Marked as disabled, not made so: a disabled button would drop the focus that it holds. */
export function HistoryButtons() {
  const { undo, redo } = useActions();
  const buttons = [
    ['Undo', Undo2, undo, useGame(selectCanUndo)],
    ['Redo', Redo2, redo, useGame(selectCanRedo)],
  ] as const;
  return buttons.map(([name, Icon, travel, possible]) => (
    <button
      key={name}
      type="button"
      className="button history"
      aria-label={name}
      aria-disabled={!possible}
      onClick={travel}
    >
      <Icon size={20} />
      <span>{name}</span>
    </button>
  ));
}

export function Controls() {
  const { clear, submit, showHint, solve, hideAnswers } = useActions();
  const answersShown = useGame((state) => state.play.showing.answers);
  return (
    <div className="controls">
      <HistoryButtons />
      <button type="button" className="button" onClick={clear}>
        Clear
      </button>
      <button type="button" className="button primary" onClick={submit}>
        Submit
      </button>
      <button type="button" className="button apart" onClick={showHint}>
        Hint
      </button>
      <button
        type="button"
        className="button"
        aria-label={answersShown ? 'Hide answers' : undefined}
        onClick={answersShown ? hideAnswers : solve}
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
