import { t } from '@lingui/core/macro';
import { useEffect, useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { bestOf, distance, range, stretched, type Box, type Point } from '../../../read/picture/geometry.ts';
import type { Photo } from '../../store/store.ts';
import { partOf, PhotoView } from './PhotoView.tsx';
import { useEscape } from './use-escape.ts';

const CORNERS = [
  ['top', 'left'],
  ['top', 'right'],
  ['bottom', 'left'],
  ['bottom', 'right'],
] as const;
type Corner = (typeof CORNERS)[number];

/** As shares of the picture's side. */
const [LEAST_SIDE, KEY_STEP] = [0.08, 0.02];
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

/** A box in shares of a picture, after the picture has had so many quarter turns clockwise. */
const turnedBox = (box: Box, turns: number): Box =>
  range(turns).reduce(
    ({ left, top, right, bottom }) => ({ left: 1 - bottom, top: left, right: 1 - top, bottom: right }),
    box,
  );

interface Props {
  readonly photo: Photo;
  readonly turns: number;
  /** In shares of the photo's sides. */
  readonly crop: Box;
  readonly onChange: (crop: Box) => void;
  readonly onLeave: () => void;
}

/** A press anywhere moves the nearest corner, which is easier for a thumb than finding a handle. */
export function Cropper({ photo, turns, crop, onChange, onLeave }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useEscape(onLeave);
  useEffect(() => frame.current?.querySelector('button')?.focus(), []);
  const held = useRef<Corner>(undefined);
  const shown = turnedBox(crop, turns);
  const placeOf = ([level, side]: Corner): Point => ({ x: shown[side], y: shown[level] });

  function move([level, side]: Corner, { x, y }: Point): void {
    const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
    const box = {
      ...shown,
      [side]:
        side === 'left' ? within(x, 0, shown.right - LEAST_SIDE) : within(x, shown.left + LEAST_SIDE, 1),
      [level]:
        level === 'top' ? within(y, 0, shown.bottom - LEAST_SIDE) : within(y, shown.top + LEAST_SIDE, 1),
    };
    onChange(turnedBox(box, 4 - turns));
  }

  function drag({ type, currentTarget, clientX, clientY, pointerId }: PointerEvent<HTMLDivElement>): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const point = { x: (clientX - left) / width, y: (clientY - top) / height };
    if (type === 'pointerdown') {
      currentTarget.setPointerCapture(pointerId);
      held.current = bestOf(CORNERS, (corner) => -distance(placeOf(corner), point));
    }
    if (held.current && currentTarget.hasPointerCapture(pointerId)) move(held.current, point);
  }

  function nudge(corner: Corner, event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    move(corner, { x: placeOf(corner).x + step.x, y: placeOf(corner).y + step.y });
  }

  const { left, top, right, bottom } = stretched(crop, photo.width, photo.height);
  const labels = [
    t`Move the top left corner with the arrow keys`,
    t`Move the top right corner with the arrow keys`,
    t`Move the bottom left corner with the arrow keys`,
    t`Move the bottom right corner with the arrow keys`,
  ];
  const shape = turns % 2 ? photo.height / photo.width : photo.width / photo.height;
  return (
    <div
      ref={frame}
      className="cropper"
      style={{ '--shape': shape }}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <PhotoView photo={photo} region={partOf(photo)} turns={turns} label={t`Your picture`}>
        <path
          className="cut-away"
          d={`M0 0H${photo.width}V${photo.height}H0Z M${left} ${top}V${bottom}H${right}V${top}Z`}
        />
      </PhotoView>
      {CORNERS.map((corner, at) => (
        <button
          key={corner.join()}
          type="button"
          aria-label={labels[at]}
          style={{ left: `${100 * placeOf(corner).x}%`, top: `${100 * placeOf(corner).y}%` }}
          onKeyDown={(event) => nudge(corner, event)}
        />
      ))}
    </div>
  );
}
