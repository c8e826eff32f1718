import { useRef } from 'react';
import { columnOf, rowOf } from '../../../core/puzzle/grid.ts';
import { selectView } from '../../store/selectors.ts';
import { useGame } from '../use-store.ts';
import { Layer, Numbers, revisits, type LayerProps } from './Paths.tsx';
import { beadLine, flowingLine, StartRing, washLine } from './shapes.tsx';
import { useDragDrawing } from './use-drag-drawing.ts';

interface Props extends LayerProps {
  /** The element that holds the rows of cells. */
  readonly getRows: () => Element | null;
}

/** The trail of a drag under way. While it is shown, it alone says which cells are selected. */
export function DragTrail({ grid, look, crooked, getRows }: Props) {
  const wash = useRef<SVGPathElement>(null);
  const line = useRef<SVGPathElement>(null);
  const beads = useRef<SVGPathElement>(null);
  const { toView } = useGame(selectView);
  const start = useGame(({ play }) => toView(play.drag?.[0] ?? 0));
  // On a large board, numbers could not be read under a finger, and would cost a render on each step.
  const numbered = useGame(({ play }) => (look === 'dice' && revisits(play.drag ?? []) ? play.drag : null));

  useDragDrawing((dragged, drawn) => {
    const [path, before] = [dragged.map(toView), drawn.map(toView)];
    beads.current?.setAttribute('d', beadLine(grid, path));
    wash.current?.setAttribute('d', washLine(grid, path));
    line.current?.setAttribute('d', flowingLine(grid, path));
    for (const cell of [...before, ...path]) {
      const selected = path.includes(cell);
      if (selected === before.includes(cell)) continue;
      const element = getRows()?.children[rowOf(grid, cell)]?.children[columnOf(grid, cell)];
      element?.setAttribute('aria-selected', `${selected}`);
      if (look === 'dice') element?.toggleAttribute('data-lit', selected);
    }
  });

  return (
    <Layer grid={grid} className="board-trail">
      {look !== 'dice' && <path ref={wash} className="wash" />}
      {look === 'mosaic' && <path ref={beads} className="wash beads" />}
      {look !== 'dice' && <StartRing grid={grid} path={[start]} />}
      {crooked && look !== 'mosaic' && <path ref={line} className="line" />}
      {numbered && <Numbers grid={grid} path={numbered.map(toView)} look={look} />}
    </Layer>
  );
}
