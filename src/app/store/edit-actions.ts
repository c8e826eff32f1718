// Edits of the puzzle in hand. It loads when first needed.
import { edit, resize, travelInChange } from '../../core/game/editing.ts';
import type { Way } from '../../core/game/history.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import type { Core } from './core.ts';

export function createEditActions({ get, dispatch, platform: { newId } }: Core) {
  const travel = (way: Way) =>
    dispatch(
      get().play.mode === 'change'
        ? { type: 'edit', step: (play) => travelInChange(play, way, newId()) }
        : { type: 'travel', way },
    );

  return {
    edit: (puzzle: Puzzle, field: string | null = null) =>
      dispatch({ type: 'edit', step: (play) => edit(play, puzzle, field, newId()) }),
    resize: (height: number, width: number) =>
      dispatch({ type: 'edit', step: (play) => resize(play, height, width, newId()) }),
    /** In the history of whichever mode is on. */
    undo: () => travel('undo'),
    redo: () => travel('redo'),
  };
}
