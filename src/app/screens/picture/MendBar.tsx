import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import type { PictureReading } from '../../../read/picture/reading.ts';
import { cellAt, columnOf, rowOf, tileAt, type Cell, type Grid } from '../../../core/puzzle/grid.ts';
import { splitLetters } from '../../../core/puzzle/spelling.ts';
import { formatTile, parseTile, type Tile } from '../../../core/puzzle/tile.ts';
import type { Photo } from '../../store/store.ts';
import { CellMark, regionOf } from './marks.tsx';
import { PhotoView } from './PhotoView.tsx';
import { useEscape } from './use-escape.ts';
import { describePlace } from '../../messages/names.ts';

const MOVES: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A key replaces the letter, unless the two make a tile that dice have, or the Dutch IJ. */
const tileTyped = (text: string, { tiles }: Grid): Tile | null =>
  parseTile(
    (tiles.length <= 36 ? /^(qu|an|er|he|in|th|ij)$/i : /^ij$/i).test(text)
      ? text
      : (splitLetters(text).at(-1) ?? ''),
  );

interface Props {
  readonly photo: Photo;
  readonly reading: PictureReading;
  readonly grid: Grid;
  readonly cell: Cell;
  readonly hasNext: boolean;
  readonly onTile: (tile: Tile) => void;
  readonly onSelect: (cell: Cell) => void;
  /** The player has seen the cell, and it is now right. */
  readonly onDone: () => void;
  readonly onClose: () => void;
}

/** The chosen cell as the picture shows it, beside a field for its letter. */
export function MendBar({ photo, reading, grid, cell, hasNext, onTile, onSelect, onDone, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const place = reading.places[cell]!;
  useEscape(onClose);

  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [cell]);

  function move(event: KeyboardEvent): void {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    onSelect(cellAt(grid, rowOf(grid, cell) + step[0], columnOf(grid, cell) + step[1]) ?? cell);
  }

  return (
    <form
      className="mend-bar"
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
      }}
    >
      <PhotoView
        photo={photo}
        region={regionOf([place], 1, photo)}
        turns={reading.turns}
        label={t`The cell in your picture`}
      >
        <CellMark place={place} className="chosen-mark" />
      </PhotoView>
      <label className="field">
        <span className="field-label">{t`At ${{ place: describePlace(grid, cell) }}`}</span>
        <input
          ref={field}
          type="text"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint={hasNext ? 'next' : 'done'}
          value={formatTile(tileAt(grid, cell))}
          onKeyDown={move}
          onChange={({ target }) => {
            const tile = tileTyped(target.value, grid);
            if (tile !== null) onTile(tile);
          }}
        />
      </label>
      <button className="button primary">{hasNext ? t`Next` : t`Done`}</button>
      {hasNext && (
        <button type="button" className="button quiet icon" aria-label={t`Stop checking`} onClick={onClose}>
          <X size={20} />
        </button>
      )}
    </form>
  );
}
