import { useMemo, useState } from 'react';
import { rowsOf } from '../../../../core/puzzle/grid.ts';
import { formatTile } from '../../../../core/puzzle/tile.ts';
import { readRealBoard } from '../../../../together/real-board.ts';
import type { Table } from '../../../../together/table.ts';
import { Thumbnail } from '../../../parts/board/Thumbnail.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { TextField } from '../../../parts/fields.tsx';
import { useTogether } from '../use-together.ts';

export function BoardEntry({ table, onDone }: { table: Table; onDone?: () => void }) {
  const { update } = useTogether().tables;
  const { dice, language } = table;
  const [text, setText] = useState(() =>
    (table.puzzle ? rowsOf(table.puzzle.grid) : []).map((row) => row.map(formatTile).join(' ')).join('\n'),
  );
  const [asked, setAsked] = useState(false);
  const { puzzle, problem } = useMemo(() => readRealBoard(text, dice, language), [text, dice, language]);

  function use(): void {
    setAsked(true);
    if (problem) return;
    update((held) => ({ ...held, puzzle }));
    onDone?.();
  }

  const footer = (
    <button type="button" className="button primary go" onClick={use}>
      Use this board
    </button>
  );
  return (
    <Dialog title="Enter the board" footer={footer} onClose={onDone}>
      <div className="board-entry">
        <TextField
          label="Letters"
          rows={4}
          className="letters-box"
          spellCheck={false}
          autofocus
          value={text}
          onChange={setText}
        />
        <Thumbnail puzzle={puzzle} label="The board so far" />
      </div>
      <p className="soft">
        Row by row, from the top left. Q stands for Qu.
        {dice === 'super' && ' Put spaces between the dice if one shows two letters, and # for a blank.'}
      </p>
      {asked && problem && (
        <p className="callout error" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
