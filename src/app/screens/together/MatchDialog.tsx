import { useLayoutEffect } from 'react';
import { hasPlayed } from '../../../core/game/match.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { Invitation } from './Invitation.tsx';
import { Results } from './Results.tsx';
import { useTogether } from './use-together.ts';

/** What the match of the game in hand calls for: its invitation, its results, or the table's next turn. */
export function MatchDialog() {
  const { showDialog } = useActions();
  const { matches, tables } = useTogether();
  const game = useGame((state) => state.play.game);
  const { match, round } = game;

  useLayoutEffect(() => {
    if (!game.match) showDialog(null);
    else if (game.match.against !== 'table') matches.finish();
    else if (game.round?.result === null) showDialog(null);
    else tables.endTurn(game);
  }, [game, matches, tables, showDialog]);

  if (!match || match.against === 'table') return null;
  if (hasPlayed(match)) return <Results key={game.id} puzzle={game.puzzle} match={match} />;
  return round?.result ? null : <Invitation key={game.id} game={game} match={match} />;
}
