import { memo } from 'react';
import type { TileNote } from '../../../core/game/earned-help.ts';
import { rowOf, tileAt, type Cell, type Grid } from '../../../core/puzzle/grid.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import { BoardCell } from './BoardCell.tsx';
import { describePlace } from '../../messages/names.ts';

interface Props {
  readonly grid: Grid;
  readonly row: number;
  readonly focus: Cell;
  readonly selected: Path;
  readonly lit: Path;
  readonly marked: ReadonlySet<Cell>;
  readonly ringed: readonly Cell[];
  readonly covered: boolean;
  readonly notes: readonly TileNote[] | undefined;
}

const cellsShown = ({ grid, row, focus, selected, lit, ringed }: Props): string =>
  [[focus], selected, lit, ringed]
    .map((cells) => cells.filter((cell) => rowOf(grid, cell) === row))
    .join(' ');

const looksSame = (a: Props, b: Props): boolean =>
  a.grid === b.grid &&
  a.notes === b.notes &&
  a.marked === b.marked &&
  a.covered === b.covered &&
  cellsShown(a) === cellsShown(b);

/** A step of a trace passes over every row but the one that it changed. */
export const BoardRow = memo(function BoardRow(props: Props) {
  const { grid, row, focus, selected, lit, marked, ringed, covered, notes } = props;
  const cells = Array.from({ length: grid.width }, (_, column) => row * grid.width + column);
  return (
    <div role="row">
      {cells.map((cell) => (
        <BoardCell
          key={cell}
          cell={cell}
          tile={tileAt(grid, cell)}
          place={describePlace(grid, cell)}
          focused={cell === focus}
          selected={selected.includes(cell)}
          lit={lit.includes(cell)}
          marked={marked.has(cell)}
          ringed={ringed.includes(cell)}
          covered={covered}
          {...notes?.[cell]}
        />
      ))}
    </div>
  );
}, looksSame);
