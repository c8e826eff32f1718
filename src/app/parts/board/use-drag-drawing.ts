import { useEffectEvent, useLayoutEffect } from 'react';
import type { Path } from '../../../core/puzzle/path.ts';
import { useGameStore } from '../use-store.ts';

/**
 * Calls `draw` with each step of a drag, and with no cells when the component goes.
 * It writes to the page itself: on a slow phone, a React render would take half of the frame.
 * A canvas is no faster for the trail. It would be for the word, but the word must stay readable as text.
 */
export function useDragDrawing(draw: (path: Path, before: Path) => void): void {
  const { state } = useGameStore();
  const onStep = useEffectEvent(draw);
  useLayoutEffect(() => {
    let drawn: Path = [];
    const show = (path: Path | null) => {
      if (path !== null && path !== drawn) onStep(path, drawn);
      drawn = path ?? drawn;
    };
    show(state.getState().play.drag);
    const stop = state.subscribe(({ play }) => show(play.drag));
    return () => {
      stop();
      show([]);
    };
  }, [state]);
}
