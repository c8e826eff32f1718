// Typing in the real dice: as a stage of the round if that has not been done, or else in a dialog.
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { rowsOf, type Grid } from '../../../../core/puzzle/grid.ts';
import { formatTile } from '../../../../core/puzzle/tile.ts';
import { readRealBoard } from '../../../../together/real-board.ts';
import type { Table } from '../../../../together/table.ts';
import { say } from '../../../messages/say.ts';
import { Thumbnail } from '../../../parts/board/Thumbnail.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { TextField } from '../../../parts/fields.tsx';
import { useChangeTable } from '../use-together.ts';
import { TableFrame } from './TableFrame.tsx';

export const lettersOf = (grid: Grid): string[] => rowsOf(grid).map((row) => row.map(formatTile).join(' '));

function useBoardEntry(table: Table, onDone?: () => void) {
  const change = useChangeTable(table);
  const { dice, language } = table;
  const text = table.typedBoard ?? (table.puzzle ? lettersOf(table.puzzle.grid).join('\n') : '');
  const [hasTried, setHasTried] = useState(false);
  const { puzzle, problem } = readRealBoard(text, dice, language);

  function submit(): void {
    setHasTried(problem !== null);
    if (problem) return;
    change((held) => ({ ...held, puzzle, typedBoard: undefined }));
    onDone?.();
  }

  const button = (
    <button type="button" className="button primary large go" onClick={submit}>{t`Use this board`}</button>
  );
  const fields = (
    <>
      <div className="board-entry">
        <TextField
          label={t`Letters`}
          rows={4}
          className="letters-box"
          spellCheck={false}
          autofocus
          value={text}
          onChange={(typedBoard) => change((held) => ({ ...held, typedBoard }))}
        />
        <Thumbnail puzzle={puzzle} label={t`The board so far`} />
      </div>
      <p className="soft">
        {t`Row by row, from the top left. Qu is one die.`}{' '}
        {dice === 'super' && t`Put spaces between the dice if one shows two letters, and type # for a blank.`}
      </p>
      {hasTried && problem && (
        <p className="callout error" role="alert">
          {say(problem)}
        </p>
      )}
    </>
  );
  return { button, fields };
}

export function BoardStage({ table }: { table: Table }) {
  const { button, fields } = useBoardEntry(table);
  return (
    <TableFrame table={table} footer={button}>
      <h2>{t`Enter the board`}</h2>
      {fields}
    </TableFrame>
  );
}

export function BoardButton({ table }: { table: Table }) {
  const [isOpen, setIsOpen] = useState(false);
  const { button, fields } = useBoardEntry(table, () => setIsOpen(false));
  const title = table.puzzle ? t`Correct the board` : t`Enter the board`;
  return (
    <>
      <button type="button" className="button" onClick={() => setIsOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} footer={button} onClose={() => setIsOpen(false)}>
          {fields}
        </Dialog>
      )}
    </>
  );
}
