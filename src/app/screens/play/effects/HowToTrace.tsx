import './effects.css';
import { useEffect } from 'react';
import { centreOf } from '../../../../core/game/drag.ts';
import type { Direction } from '../../../../core/puzzle/directions.ts';
import { tileAt, type Cell, type Grid } from '../../../../core/puzzle/grid.ts';
import { stepFrom } from '../../../../core/puzzle/path.ts';
import { hasLetters } from '../../../../core/puzzle/tile.ts';
import { selectView } from '../../../store/selectors.ts';
import { Layer } from '../../../parts/board/Paths.tsx';
import { washLine } from '../../../parts/board/shapes.tsx';
import { useDocumentEvent } from '../../../parts/use-document-event.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

const SHOWN_MS = 3_000;
const BENDS: readonly Direction[] = ['E', 'SE', 'S', 'SW'];

/** A path that bends every way, and is not chosen to spell anything, so that it spoils no word. */
function samplePath(grid: Grid): Cell[] {
  const pathFrom = (start: Cell) =>
    BENDS.reduce((path, way) => [...path, stepFrom(grid, path.at(-1) ?? start, way) ?? -1], [start]);
  const paths = [...grid.tiles.keys()].map(pathFrom);
  return paths.find((path) => path.every((cell) => hasLetters(tileAt(grid, cell)))) ?? [];
}

/** A ghost finger, which shows a newcomer how to trace and gives way at the first touch. */
export default function HowToTrace() {
  const { endFirstVisit } = useActions();
  const { grid, rules } = useGame(selectView).puzzle;
  useDocumentEvent('pointerdown', endFirstVisit);
  useDocumentEvent('keydown', endFirstVisit);
  useEffect(() => {
    const timer = setTimeout(endFirstVisit, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [endFirstVisit]);

  const path = rules.paths === 'crooked' ? samplePath(grid) : [];
  const line = washLine(grid, path);
  const { x, y } = centreOf(grid, path[0] ?? 0);
  return (
    path.length > 0 && (
      <Layer grid={grid} className="how-to-trace">
        <path className="ghost-trail" d={line} pathLength={1} />
        <circle className="ghost-start" cx={x} cy={y} r={0.2} />
        <circle className="ghost-finger" r={0.27} style={{ offsetPath: `path('${line}')` }} />
      </Layer>
    )
  );
}
