import { t } from '@lingui/core/macro';
import { EMPTY } from '../../../core/puzzle/tile.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import type { GameStore } from '../../store/store.ts';

export async function fillEmptyCells({ state, actions }: GameStore): Promise<void> {
  const puzzle = selectPuzzle(state.getState());
  if (!puzzle.grid.tiles.includes(EMPTY)) return actions.tell(t`No cell is empty.`);
  const { grid } = await actions.run('fill', { puzzle, seed: actions.newId() });
  const latest = selectPuzzle(state.getState());
  if (latest.grid === puzzle.grid) actions.edit({ ...latest, grid });
}
