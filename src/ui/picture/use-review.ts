import { useMemo, useState } from 'react';
import { isSearchSized, withPaths } from '../../formats/bare-grid.ts';
import { parseTargetLines } from '../../formats/target-lines.ts';
import { setTile } from '../../game/edit.ts';
import type { PictureReading } from '../../picture/reading.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { createPuzzle } from '../../puzzle/puzzle.ts';
import type { Tile } from '../../puzzle/tile.ts';

interface Mends {
  readonly grid: Grid;
  readonly doubtful: ReadonlySet<Cell>;
  readonly words: string;
}

/** They last as long as their reading, so that a look at the cropper loses nothing. */
const mendsOf = new WeakMap<PictureReading, Mends>();

/** A reading, with what the player has mended in it. */
export function useReview(reading: PictureReading, title: string) {
  const [mends, setMends] = useState(
    () =>
      mendsOf.get(reading) ?? {
        grid: reading.grid,
        doubtful: new Set(reading.doubtful),
        words: reading.words.join('\n'),
      },
  );
  const { grid, doubtful, words } = mends;
  const list = useMemo(() => parseTargetLines(words), [words]);
  const puzzle = useMemo(() => {
    const plain = createPuzzle({ title, grid, targets: list.targets });
    return isSearchSized(grid) ? withPaths(plain, 'straight') : plain;
  }, [title, grid, list]);

  function change(part: Partial<Mends>): void {
    mendsOf.set(reading, { ...mends, ...part });
    setMends({ ...mends, ...part });
  }
  const without = (cell: Cell) => new Set([...doubtful].filter((other) => other !== cell));

  return {
    ...mends,
    puzzle,
    problems: list.problems,
    setWords: (typed: string) => change({ words: typed }),
    mend: (cell: Cell, tile: Tile) => change({ grid: setTile(grid, cell, tile), doubtful: without(cell) }),
    confirm: (cell: Cell) => change({ doubtful: without(cell) }),
    nextDoubt: (cell: Cell): Cell | null =>
      [...doubtful].find((other) => other > cell) ?? [...without(cell)][0] ?? null,
  };
}
