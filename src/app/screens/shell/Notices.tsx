import { useState } from 'react';
import { isUnderway } from '../../../core/game/round.ts';
import type { State } from '../../store/state.ts';
import { useActions, useGame } from '../../parts/use-store.ts';

const TROUBLES = {
  denied: 'This browser does not allow storage, so your puzzles, progress and settings will not be kept.',
  full: 'This browser’s storage is full, so your latest progress and changes are not being kept. Delete some puzzles to make room.',
  newer:
    'A newer version of Wordtrail saved this game or these settings, so your changes to them are not being kept.',
};

function selectWarning({ saving: { trouble, ownListKept } }: State): string | null {
  if (trouble) return TROUBLES[trouble];
  return ownListKept
    ? null
    : 'Your word list could not be stored, so it will be gone when you close this tab.';
}

export default function Notices() {
  const { offerUpdate } = useActions();
  const warning = useGame(selectWarning);
  const [dismissed, setDismissed] = useState<string | null>(null);
  // Nothing distracts from a timed round.
  const update = useGame((state) => (isUnderway(state.play.game.round) ? null : state.screen.update));
  return (
    <>
      {warning !== null && warning !== dismissed && (
        <div className="callout with-action">
          <p role="alert">{warning}</p>
          <button type="button" className="button small" onClick={() => setDismissed(warning)}>
            OK
          </button>
        </div>
      )}
      {update && (
        <div className="callout with-action update-offer">
          <p>A new version is ready.</p>
          <button type="button" className="button small" onClick={update}>
            Update
          </button>
          <button type="button" className="button small quiet" onClick={() => offerUpdate(null)}>
            Later
          </button>
        </div>
      )}
    </>
  );
}
