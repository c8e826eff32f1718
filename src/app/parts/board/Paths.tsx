import { memo, type ReactNode } from 'react';
import { centreOf } from '../../../core/game/drag.ts';
import { STEPS } from '../../../core/puzzle/directions.ts';
import type { Grid } from '../../../core/puzzle/grid.ts';
import { stepFrom, type Path } from '../../../core/puzzle/path.ts';
import type { Look, Mark } from './look.ts';
import { Beads, flowingLine, GridText, Loop, StartRing, Wash, type ShapeProps } from './shapes.tsx';

/** An arrow stops this far from each centre, to leave the letter clear. */
const LETTER_ROOM = 0.27;
/** How large a step's number is, and how far out from its cell's centre. */
const NUMBERS = {
  dice: { size: 0.15, out: 0.27 },
  print: { size: 0.27, out: 0.37 },
  mosaic: { size: 0.2, out: 0.38 },
};
/** A number goes in the first of these that no arrow uses. */
const CORNERS = ['NW', 'NE', 'SW', 'SE'] as const;

export interface LayerProps {
  readonly grid: Grid;
  readonly look: Look;
  readonly crooked: boolean;
}

export function Layer({ grid, className, children }: { grid: Grid; className: string; children: ReactNode }) {
  return (
    <svg className={`board-layer ${className}`} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden>
      {children}
    </svg>
  );
}

/** The corners of an arrow's head: how far back from its tip, and how far out from its line. */
const ARROW_HEAD = [
  [0.12, 0.03],
  [0.12, 0.08],
  [0, 0],
  [0.12, -0.08],
  [0.12, -0.03],
] as const;

/** An arrow for each step, as one SVG path. */
function arrowOutlines(grid: Grid, path: Path): string {
  const outlines = path.slice(1).map((cell, i) => {
    const [from, to] = [centreOf(grid, path[i] ?? cell), centreOf(grid, cell)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const at = (along: number, out: number) =>
      `${(from.x + along * across - out * down).toFixed(3)} ${(from.y + along * down + out * across).toFixed(3)}`;
    const head = ARROW_HEAD.map(([back, out]) => at(length - LETTER_ROOM - back, out));
    return `M${at(LETTER_ROOM, 0.03)} ${head.join(' ')} ${at(LETTER_ROOM, -0.03)}Z`;
  });
  return outlines.join('');
}

const Arrows = ({ grid, path }: ShapeProps) => <path className="arrow" d={arrowOutlines(grid, path)} />;

/** A cell that is visited again carries each of its numbers. */
export function Numbers({ grid, path, look }: ShapeProps & { look: Look }) {
  const { size, out } = NUMBERS[look];
  return [...new Set(path)].map((cell) => {
    const visits = path.flatMap((each, i) => (each === cell ? i : []));
    const { x, y } = centreOf(grid, cell);
    const linked = visits.flatMap((i) => [path[i - 1], path[i + 1]]);
    const corner = CORNERS.find((way) => !linked.includes(stepFrom(grid, cell, way) ?? -1)) ?? 'NW';
    const [down, right] = STEPS[corner];
    return (
      <GridText key={cell} x={x + right * out} y={y + down * out} size={size}>
        {visits.map((i) => i + 1).join()}
      </GridText>
    );
  });
}

/** Missed words are outlined and found ones filled, so that they differ by more than colour. */
export const Marks = memo(function Marks({
  grid,
  look,
  crooked,
  marks,
}: LayerProps & { marks: readonly Mark[] }) {
  return (
    <Layer grid={grid} className="board-marks">
      {marks.map(({ path, colour, missed, isKey }, i) => {
        const Shape = look === 'dice' || (missed && crooked) ? Arrows : missed ? Loop : Wash;
        return (
          <g
            key={i}
            style={{ color: colour }}
            className={missed ? 'missed' : undefined}
            data-key={isKey || undefined}
          >
            {look === 'mosaic' && isKey !== undefined && <Beads grid={grid} path={path} />}
            <Shape grid={grid} path={path} />
            {missed && crooked && look !== 'dice' && <StartRing grid={grid} path={path} />}
          </g>
        );
      })}
    </Layer>
  );
});

/** A line alone cannot show the order of a path that comes back to a cell. */
export const revisits = (path: Path): boolean => new Set(path).size < path.length;

/** The path being traced or replayed, as one line. */
export function Trail({
  grid,
  look,
  crooked,
  path,
  numbered,
}: LayerProps & ShapeProps & { numbered: boolean }) {
  const onPrint = look !== 'dice' && path.length > 0;
  return (
    <Layer grid={grid} className="board-trail">
      {onPrint && <Wash grid={grid} path={path} />}
      {look === 'mosaic' && <Beads grid={grid} path={path} />}
      {onPrint && <StartRing grid={grid} path={path} />}
      {crooked && look !== 'mosaic' && <path className="line" d={flowingLine(grid, path)} />}
      {crooked && (numbered || revisits(path)) && <Numbers grid={grid} path={path} look={look} />}
    </Layer>
  );
}
