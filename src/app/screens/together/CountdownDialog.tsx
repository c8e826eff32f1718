import { useCallback, useEffect, useState } from 'react';
import { Dialog } from '../../parts/Dialog.tsx';
import { useInterval } from '../../parts/use-interval.ts';
import { useGame } from '../../parts/use-store.ts';
import { Headline } from './Headline.tsx';
import { useTogether } from './use-together.ts';
import { describeTerms } from './wording.ts';

const SECONDS = 3;

/** Starts the match in hand by itself. Closing it leaves the board covered, and the round unplayed. */
export function Countdown() {
  const { matches } = useTogether();
  const { puzzle, match } = useGame((state) => state.play.game);
  const name = useGame((state) => state.screen.dialog?.source ?? '');
  const [left, setLeft] = useState(SECONDS);
  // It waits while nobody is looking.
  useInterval(
    useCallback(() => setLeft((seconds) => (document.hidden ? SECONDS : seconds - 1)), []),
    1_000,
  );
  useEffect(() => {
    if (left === 0) matches.accept(name, false);
  }, [left, matches, name]);
  return (
    <Dialog title="Get ready">
      <Headline title={`Starting in ${Math.max(1, left)}`}>
        <p className="soft">{match && describeTerms(puzzle, match)[0]}</p>
      </Headline>
    </Dialog>
  );
}
