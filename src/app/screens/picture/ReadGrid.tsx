import { t } from '@lingui/core/macro';
import { memo, useEffect, useRef } from 'react';
import { rowsOf, type Cell, type Grid } from '../../../core/puzzle/grid.ts';
import { formatTile } from '../../../core/puzzle/tile.ts';
import { describePlace } from '../../messages/names.ts';

interface Props {
  readonly grid: Grid;
  readonly doubtful: ReadonlySet<Cell>;
  readonly selected: Cell | null;
  readonly onSelect: (cell: Cell) => void;
}

/** The letters as they were read. One stop for Tab: the arrow keys move on from the field that mends a cell. */
export const ReadGrid = memo(function ReadGrid({ grid, doubtful, selected, onSelect }: Props) {
  const stop = selected ?? [...doubtful][0] ?? 0;
  const letters = useRef<HTMLDivElement>(null);
  // On a phone the field that mends a cell may have covered it.
  useEffect(() => {
    if (selected !== null)
      letters.current?.querySelectorAll('button')[selected]?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <div
      ref={letters}
      className="read-grid"
      style={{ '--across': grid.width, '--down': grid.height }}
      role="group"
      aria-label={t`The letters as read`}
    >
      {rowsOf(grid).map((tiles, row) => (
        <div key={row}>
          {tiles.map((tile, column) => {
            const cell = row * grid.width + column;
            const isUnsure = doubtful.has(cell);
            const [letter, place] = [formatTile(tile), describePlace(grid, cell)];
            return (
              <button
                key={column}
                type="button"
                className={isUnsure ? 'unsure' : undefined}
                tabIndex={cell === stop ? 0 : -1}
                aria-label={isUnsure ? t`${letter}, ${place}, unsure` : t`${letter}, ${place}`}
                aria-current={cell === selected}
                onClick={() => onSelect(cell)}
              >
                <bdi>{letter}</bdi>
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
});
