import type { ReactNode } from 'react';
import { isBorrowed } from '../../../core/game/game.ts';
import { selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { useLibrary } from '../puzzles/use-library.ts';
import { useGame } from '../../parts/use-store.ts';

/** The game whose hidden words the editor would give away, if there is one. */
function selectSpoilable(state: State): string | null {
  const game = state.play.editing.original ?? state.play.game;
  const isSecret = (isBorrowed(game) || game.match) && game.puzzle.targets.some(({ hidden }) => hidden);
  const seen = game.help.solved || state.play.game.help.solved || selectStanding(state).finished;
  return isSecret && !seen ? game.id : null;
}

/** Keeps someone else's answers out of sight until they are asked for, which counts as Solve. */
export function SecretWords({ children }: { children: ReactNode }) {
  const { markSolved } = useLibrary();
  const spoilable = useGame(selectSpoilable);
  const inHand = useGame((state) => state.play.game.id);
  if (spoilable === null) return children;
  return (
    <div className="callout with-action">
      <p>This puzzle’s words are hidden. Seeing them counts as Solve.</p>
      <button
        type="button"
        className="button small"
        onClick={() => new Set([spoilable, inHand]).forEach((id) => markSolved(id))}
      >
        Show the words
      </button>
    </div>
  );
}
