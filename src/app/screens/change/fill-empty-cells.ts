import { messageOf } from '../../../core/puzzle/input-error.ts';
import { EMPTY } from '../../../core/puzzle/tile.ts';
import { createEditActions } from '../../store/edit-actions.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import type { GameStore } from '../../store/store.ts';

export async function fillEmptyCells({ state, actions, core }: GameStore): Promise<void> {
  const puzzle = selectPuzzle(state.getState());
  if (!puzzle.grid.tiles.includes(EMPTY)) return actions.tell('No cell is empty.');
  try {
    const { grid } = await actions.run('fill', { puzzle, seed: actions.newId() });
    const latest = selectPuzzle(state.getState());
    if (latest.grid === puzzle.grid) createEditActions(core).edit({ ...latest, grid });
  } catch (error) {
    actions.setAlert(messageOf(error));
  }
}
