import { t } from '@lingui/core/macro';
import flag from 'emoji:chequered-flag';
import { useCallback, useState } from 'react';
import { Dialog } from '../../parts/Dialog.tsx';
import { useInterval } from '../../parts/use-interval.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { accept } from '../../store/matches.ts';
import { Headline } from './standings.tsx';
import { describeTerms } from './wording.ts';

const SECONDS = 3;

/** Starts the match in hand by itself. Closing it leaves the board covered, and the round unplayed. */
export default function CountdownDialog() {
  const { core } = useGameStore();
  const { puzzle, match } = useGame((state) => state.play.game);
  const name = match?.name ?? '';
  const [seconds, setSeconds] = useState(SECONDS);
  const count = useCallback(() => {
    // It waits while nobody is looking.
    if (document.hidden) setSeconds(SECONDS);
    else if (seconds > 1) setSeconds(seconds - 1);
    else accept(core, name);
  }, [core, name, seconds]);
  useInterval(count, 1_000);
  return (
    <Dialog title={t`Get ready`}>
      <Headline picture={flag} title={t`Starting in ${seconds}`}>
        <p>{match && describeTerms(puzzle, match)[0]}</p>
      </Headline>
    </Dialog>
  );
}
