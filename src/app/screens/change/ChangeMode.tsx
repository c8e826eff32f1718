import './editor.css';
import { t } from '@lingui/core/macro';
import { BLOCKED, EMPTY } from '../../../core/puzzle/tile.ts';
import { HistoryButtons } from '../play/Controls.tsx';
import { StatusLine, useNotice } from '../play/StatusLine.tsx';
import { describeCopy } from '../play/sentences.ts';
import { Panel } from '../play/Panel.tsx';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { EditBoard } from './EditBoard.tsx';
import { fillEmptyCells } from './fill-empty-cells.ts';
import GridQuestion from './GridQuestion.tsx';
import { PuzzleForm } from './PuzzleForm.tsx';
import { useCellEditing } from './use-cell-editing.ts';

export default function ChangeMode() {
  const store = useGameStore();
  const editing = useCellEditing();
  const spared = useGame(({ play }) =>
    play.editing.original?.id === play.game.id ? null : play.editing.original,
  );
  return (
    <>
      <div className="prompt">
        <StatusLine
          notice={useNotice()}
          idle={spared ? describeCopy(spared) : t`Choose a cell and type over it, or paste rows of letters.`}
        />
      </div>
      <EditBoard editing={editing} />
      <div className="controls">
        <HistoryButtons />
        {(
          [
            [t`Qu`, 'QU'],
            [t`Block`, BLOCKED],
            [t`Erase`, EMPTY],
          ] as const
        ).map(([name, tile]) => (
          <button
            key={name}
            type="button"
            className="button tile-button"
            // Focus stays on the board, so that typing can go on and a phone's keyboard stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editing.write(tile)}
          >
            {name}
          </button>
        ))}
        <button
          type="button"
          className="button tile-button"
          aria-label={t`Fill empty cells`}
          onClick={() => void fillEmptyCells(store).catch(store.actions.complain)}
        >
          {t`Fill`}
        </button>
      </div>
      <Panel label={t`Puzzle`} wantsRoom={false}>
        <GridQuestion aboutSearch={editing.pastedSearch} />
        <PuzzleForm />
      </Panel>
    </>
  );
}
