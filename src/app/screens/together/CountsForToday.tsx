import { useEffect, useState } from 'react';
import type { DailyKind } from '../../../core/game/daily.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { countForToday } from '../../store/daily-race.ts';
import { selectGoal } from '../../store/selectors.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';

/** For the race in hand, which is over. */
export function CountsForToday() {
  const { core, actions } = useGameStore();
  const goal = useGame(selectGoal);
  const [kind, setKind] = useState<DailyKind | null>(null);
  useEffect(() => {
    if (goal === null) return;
    countForToday(core, core.get().play.game, goal).then(setKind, (error: unknown) =>
      actions.setAlert(`This could not be counted for today. ${messageOf(error)}`),
    );
  }, [core, actions, goal]);
  return (
    kind && (
      <p className="soft">
        This is today’s {kind === 'mosaic' ? kind : 'word search'}, so it counts for the day too.
      </p>
    )
  );
}
