import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { isBorrowed, type Game } from '../../../core/game/game.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { markSolved } from '../../store/games.ts';
import { selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';

const hidesWords = ({ puzzle }: Game): boolean => puzzle.targets.some(({ hidden }) => hidden);

/** The game whose hidden words the editor would give away, if there is one. */
function selectSpoilable(state: State): Game | null {
  const { game, editing } = state.play;
  const first = editing.original ?? game;
  const isSecret = (isBorrowed(first) || first.match) && hidesWords(first) && hidesWords(game);
  const seen = first.help.solved || game.help.solved || selectStanding(state).finished;
  return isSecret && !seen ? first : null;
}

/** Keeps someone else's answers out of sight until they are asked for, which counts as Solve. */
export function SecretWords({ children }: { children: ReactNode }) {
  const { core, actions } = useGameStore();
  const spoilable = useGame(selectSpoilable);
  if (spoilable === null) return children;
  function show(): void {
    for (const game of new Set([spoilable, core.get().play.game]))
      if (game) markSolved(core, game).catch(actions.complain);
  }
  return (
    <div className="callout with-action">
      <p>{t`This puzzle’s words are hidden. Seeing them counts as Solve.`}</p>
      <button type="button" className="button small" onClick={show}>{t`Show the words`}</button>
    </div>
  );
}
