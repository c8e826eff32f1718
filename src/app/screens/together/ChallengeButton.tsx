import { useActions, useGame } from '../../parts/use-store.ts';

/** For the end of a round, a word search or a mosaic. A game that is a match already has its own Results. */
export function ChallengeButton() {
  const { showDialog } = useActions();
  if (useGame((state) => state.play.game.match)) return null;
  return (
    <button
      type="button"
      className="button small"
      onClick={() => showDialog({ name: 'together', text: 'send' })}
    >
      Challenge a friend
    </button>
  );
}
