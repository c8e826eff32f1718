import {
  boxAround,
  lengthOf,
  pointIn,
  type Box,
  type Frame,
  type Point,
} from '../../../read/picture/geometry.ts';
import type { Photo } from '../../store/store.ts';

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

const cornersOf = (place: Frame, reach: number): Point[] =>
  CORNERS.map(([across, down]) => pointIn(place, across * reach, down * reach));

const listOf = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** The part of a photo that holds the places, and `reach` cells around their middles. */
export function regionOf(places: readonly Frame[], reach: number, { width, height }: Photo): Box {
  const corners = places.flatMap((place) => cornersOf(place, reach));
  const { left, top, right, bottom } = boxAround(
    corners.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y })),
  );
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}

export const CellMark = ({ place, className }: { place: Frame; className: string }) => (
  <polygon className={className} points={listOf(cornersOf(place, 0.48))} />
);

/** A highlighter's stroke through each cell, which follows the curl of the page, and a ring where it starts. */
export function WordMark({ places }: { places: readonly Frame[] }) {
  const [first] = places;
  if (!first) return null;
  const width = 0.8 * Math.min(lengthOf(first.across), lengthOf(first.down));
  return (
    <g className="word-mark">
      <polyline points={listOf([first, ...places])} strokeWidth={width} />
      <circle cx={first.x} cy={first.y} r={0.62 * width} />
    </g>
  );
}
