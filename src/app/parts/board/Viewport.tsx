import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Cell, Grid } from '../../../core/puzzle/grid.ts';
import { onDemand } from '../on-demand.tsx';
import { isLarge } from './look.ts';

const ZoomTools = onDemand(() => import('./ZoomTools.tsx'));

interface Props {
  readonly grid: Grid;
  /** A cell to keep in view while the board is enlarged. */
  readonly follow: Cell | null;
  readonly children: ReactNode;
}

/** The room that the board fills. A large board can be enlarged for a finger, and then moved about. */
export function Viewport({ grid, follow, children }: Props) {
  const [wantsEnlarged, setEnlarged] = useState(false);
  const enlarged = wantsEnlarged && isLarge(grid);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!enlarged || follow === null) return;
    frame.current
      ?.querySelector(`[data-cell="${follow}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [enlarged, follow]);

  function pan(across: number, down: number): void {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    frame.current?.scrollBy((across * clientWidth) / 2, (down * clientHeight) / 2);
  }

  return (
    <>
      {isLarge(grid) && <ZoomTools enlarged={enlarged} onEnlarge={setEnlarged} onPan={pan} />}
      <div ref={frame} className="board-frame" data-enlarged={enlarged || undefined}>
        {children}
      </div>
    </>
  );
}
