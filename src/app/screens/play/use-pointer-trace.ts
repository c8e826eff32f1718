import { useRef, type ComponentProps } from 'react';
import { dragPath, type Point } from '../../../core/game/drag.ts';
import type { Play } from '../../../core/game/play.ts';
import { isEmpty } from '../../../core/game/trace.ts';
import { unturn } from '../../../core/game/turn.ts';
import { cellAt, tileAt, type Cell } from '../../../core/puzzle/grid.ts';
import { samePath, type Path } from '../../../core/puzzle/path.ts';
import { hasLetters } from '../../../core/puzzle/tile.ts';
import { selectView } from '../../store/selectors.ts';
import { cellFrom } from '../../parts/board/cursor.ts';
import { useGameStore } from '../../parts/use-store.ts';

interface Press {
  readonly cell: Cell;
  /** Where the cells were when the press began. */
  readonly box: DOMRect;
  point: Point;
  path: Path;
  /** A press becomes a drag on entering a second cell. */
  dragging: boolean;
  /** The first cell of a word lights as it is pressed, which also spares the first move a render. */
  readonly isShown: boolean;
}

function pointOn(box: DOMRect, { game, turns }: Play, { clientX, clientY }: PointerEvent): Point {
  const { x, y } = unturn(
    { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height },
    turns,
  );
  return { x: x * game.puzzle.grid.width, y: y * game.puzzle.grid.height };
}

/** Otherwise a quick swipe starts a fling, which swallows the next tap. Two fingers still zoom. */
function stopFling(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

const listenForTouch = (board: HTMLElement | null): void =>
  board?.addEventListener('touchmove', stopFling, { passive: false });

/** The board's one set of pointer listeners, which turn presses into clicks and drags. */
export function usePointerTrace(): ComponentProps<'div'> {
  const { state, actions } = useGameStore();
  /** By pointer, since quick taps with two thumbs overlap. A pinch is the browser's, which cancels both. */
  const presses = useRef(new Map<number, Press>());

  function cellUnder(target: EventTarget | null): Cell | null {
    const shown = cellFrom(target);
    return shown === null ? null : selectView(state.getState()).fromView(shown);
  }

  function callOff({ pointerId }: { pointerId: number }): void {
    const held = presses.current.get(pointerId);
    presses.current.delete(pointerId);
    if (held?.dragging || held?.isShown) actions.showDrag(null);
  }

  function follow(event: PointerEvent): void {
    const held = presses.current.get(event.pointerId);
    if (held === undefined || presses.current.size > 1) return;
    const { play } = state.getState();
    const { game, drag } = play;
    // Escape, or a pause, has ended the drag.
    if (held.dragging && drag === null) return callOff(event);
    const before = held.path;
    // A quick corner shows only in the moves that the browser folded into this one.
    const folded = event.getCoalescedEvents?.() ?? [];
    for (const move of folded.length > 1 ? folded : [event]) {
      const point = pointOn(held.box, play, move);
      held.path = dragPath(game.puzzle, held.path, held.point, point);
      held.point = point;
    }
    if (samePath(before, held.path)) return;
    held.dragging = true;
    actions.showDrag(held.path);
  }

  return {
    ref: listenForTouch,

    onPointerDown({ currentTarget: board, nativeEvent: event }) {
      if (event.isPrimary) presses.current.clear();
      if (event.button !== 0 || [...presses.current.values()].some(({ dragging }) => dragging)) return;
      const { play } = state.getState();
      const { grid } = play.game.puzzle;
      const { path: clicked } = play.trace;
      const box = board.getBoundingClientRect();
      const point = pointOn(box, play, event);
      const cell = cellUnder(event.target) ?? cellAt(grid, Math.floor(point.y), Math.floor(point.x));
      if (cell === null) return;
      board.setPointerCapture(event.pointerId);
      // React's wrapping of each move would cost more than following it does.
      board.onpointermove = follow;

      const path = cell === clicked.at(-1) ? clicked : hasLetters(tileAt(grid, cell)) ? [cell] : [];
      // On a Mac, Control opens a menu, and the press never ends.
      const isShown = path.length > 0 && isEmpty(play.trace) && presses.current.size === 0 && !event.ctrlKey;
      presses.current.set(event.pointerId, { cell, box, point, path, dragging: false, isShown });
      if (isShown) actions.showDrag(path);
    },

    onPointerUp(event) {
      const held = presses.current.get(event.pointerId);
      if (held?.dragging) actions.releaseDrag();
      else if (held) {
        callOff(event);
        actions.clickCell(held.cell);
      }
      presses.current.delete(event.pointerId);
    },

    onPointerCancel: callOff,

    // A screen reader clicks without a pointer.
    onClick({ detail, target, nativeEvent }) {
      const cell = cellUnder(target);
      const byPointer = detail > 0 || ('pointerType' in nativeEvent && nativeEvent.pointerType !== '');
      if (cell !== null && !byPointer) actions.clickCell(cell);
    },
  };
}
