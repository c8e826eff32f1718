import { t } from '@lingui/core/macro';
import { memo } from 'react';
import type { TileNote } from '../../../core/game/earned-help.ts';
import { BLOCKED, EMPTY, formatTile, type Tile } from '../../../core/puzzle/tile.ts';

interface Props extends Partial<TileNote> {
  readonly cell: number;
  readonly tile: Tile;
  readonly place: string;
  readonly focused: boolean;
  readonly selected: boolean;
  readonly lit: boolean;
  readonly marked: boolean;
  readonly ringed: boolean;
  readonly covered: boolean;
}

export function nameTile(tile: Tile): string {
  if (tile === EMPTY) return t`Empty`;
  return tile === BLOCKED ? t`${{ tile: BLOCKED }} blocked` : formatTile(tile);
}

/** Its props are all plain values, so a step of a trace redraws only the cells that it changed. */
export const BoardCell = memo(function BoardCell(props: Props) {
  const { cell, tile, place, focused, selected, lit, marked, ringed, covered, starts, uses } = props;
  const kind = tile === BLOCKED ? 'blocked' : tile === EMPTY ? 'empty' : undefined;
  const text = kind || covered ? '' : formatTile(tile);
  const spent = !kind && props.spent;
  const name = [
    covered ? t`Covered` : nameTile(tile),
    place,
    marked && t`in a found word`,
    ringed && t`ringed`,
    spent && t`no longer needed`,
    starts && t`starts ${starts}`,
    uses && t`used by ${uses}`,
  ];
  return (
    <div
      role="gridcell"
      className="cell"
      tabIndex={focused ? 0 : -1}
      aria-label={name.filter(Boolean).join(', ')}
      aria-selected={selected}
      data-cell={cell}
      data-kind={kind}
      data-letters={text.length > 1 ? Math.min(text.length, 3) : undefined}
      data-spent={spent || undefined}
      data-lit={lit || undefined}
      data-marked={marked || undefined}
      data-ringed={ringed || undefined}
    >
      {text}
      {Boolean(starts || uses) && <i data-starts={starts || ''} data-uses={uses || ''} />}
    </div>
  );
});
