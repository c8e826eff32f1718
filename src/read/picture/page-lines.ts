// Sets a page upright, and finds its lines of print without reading them.
import { findBlobs, type Blob } from './blobs.ts';
import {
  bestOf,
  boxAround,
  centreOf,
  heightOf,
  pointIn,
  scaled,
  stepsTo,
  widthOf,
  type Box,
  type Frame,
} from './geometry.ts';
import { inverted, sample, WORKING_PIXELS, type Plane } from './plane.ts';

/** Dark print on light paper, and the frame of its top left corner in the picture. */
export interface Page {
  readonly plane: Plane;
  readonly frame: Frame;
}

export interface PrintedLine extends Box {
  readonly blobs: readonly Blob[];
}

/** The whole picture, turned and sheared so that two unit steps lead across and down. `zoom` enlarges it if there is room. */
export function uprightPage(
  picture: Plane,
  axes: Pick<Frame, 'across' | 'down'>,
  light: boolean,
  zoom = 1,
): Page {
  const room = Math.max(1, Math.floor(Math.sqrt(WORKING_PIXELS / picture.data.length)));
  const step = 1 / Math.min(zoom, room);
  const [across, down] = [scaled(axes.across, step), scaled(axes.down, step)];
  const centre = { x: picture.width / 2, y: picture.height / 2, across, down };
  const corners = [0, picture.width].map((x) => stepsTo(centre, { x, y: 0 }));
  const width = 2 * Math.ceil(Math.max(...corners.map(({ x }) => Math.abs(x))));
  const height = 2 * Math.ceil(Math.max(...corners.map(({ y }) => Math.abs(y))));
  const plane = sample(picture, centre, width, height);
  const frame = { ...pointIn(centre, -width / 2, -height / 2), across, down };
  return { plane: light ? inverted(plane) : plane, frame };
}

/** Where a box on the page is in the picture. Its steps span the box and a margin. */
export function placeOf({ frame }: Page, box: Box): Frame {
  const [{ x, y }, margin] = [centreOf(box), 0.5 * heightOf(box)];
  return {
    ...pointIn(frame, x, y),
    across: scaled(frame.across, widthOf(box) + 2 * margin),
    down: scaled(frame.down, heightOf(box) + margin),
  };
}

/** Joins boxes that follow one another along a line, with no more than `gap` heights between them. */
function joinAlongLines<T extends Box>(boxes: readonly T[], gap: number): T[][] {
  const lines: T[][] = [];
  let open: { members: T[]; end: Box }[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ end }) => box.left - end.right < 2.5 * gap * heightOf(end));
    const fitOf = ({ end }: { end: Box }) => {
      const [low, high] = [Math.min(heightOf(end), heightOf(box)), Math.max(heightOf(end), heightOf(box))];
      const shared = Math.min(end.bottom, box.bottom) - Math.max(end.top, box.top);
      const follows = shared > 0.55 * low && high < 2.5 * low && box.left - end.right < gap * high;
      return follows ? shared / high : -Infinity;
    };
    const line = bestOf(open, fitOf);
    if (line) {
      line.members.push(box);
      // The last few letters, rather than all of them, so that a line may slope.
      line.end = boxAround(line.members.slice(-3));
    } else {
      lines.push([box]);
      open.push({ members: lines.at(-1)!, end: box });
    }
  }
  return lines;
}

/** The lines that the wanted blobs make. */
export function linesOn({ plane }: Page, isWanted: (blob: Blob) => boolean): PrintedLine[] {
  const letters = findBlobs(plane, { reach: 0.02, strictness: 0.5 }).filter(
    (blob) => heightOf(blob) >= 5 && widthOf(blob) < 12 * heightOf(blob) && isWanted(blob),
  );
  return (
    joinAlongLines(letters, 1.25)
      .map((blobs) => ({ blobs, ...boxAround(blobs) }))
      .filter((line) => widthOf(line) > (line.blobs.length > 2 ? 1 : 1.4) * heightOf(line))
      // A bar code is all solid strokes, and "lilt" nearly so.
      .filter(({ blobs }) => blobs.some(({ density }) => density < 0.9))
  );
}
