import { t } from '@lingui/core/macro';
import { useSyncExternalStore } from 'react';
import type { Trouble } from '../shelf/shelf.ts';
import { useGame, useGameStore } from './use-store.ts';

const describeTrouble = (why: Trouble): string =>
  ({
    denied: t`This browser does not allow storage, so your puzzles, progress and settings will not be kept.`,
    full: t`This browser’s storage is full, so your latest changes are not being kept. To make room, delete something under Puzzles and empty Recently deleted.`,
    silent: t`This browser’s storage is not answering, so your earlier games are out of reach and your latest changes are not being kept.`,
    newer: t`A newer version of Wordtrail saved this, so your changes to it are not being kept.`,
  })[why];

function Notice({ text, isError, onDismiss }: { text: string; isError?: boolean; onDismiss: () => void }) {
  return (
    <div className={isError ? 'callout error with-action' : 'callout with-action'}>
      <p role="alert">{text}</p>
      <button type="button" className="button small" onClick={onDismiss}>
        {isError ? t`Dismiss` : t`OK`}
      </button>
    </div>
  );
}

/** The latest error, and a warning while work is not being kept. An open dialog shows them in place of the screen. */
export function Notices({ inDialog = false }: { inDialog?: boolean }) {
  const { core } = useGameStore();
  const { alert, route, screen, replacement, seenTrouble } = useGame((state) => state.view);
  useSyncExternalStore(core.shelf.subscribe, () => core.shelf.trouble()?.occasion);
  const trouble = core.shelf.trouble();
  if (!inDialog && (route !== screen || replacement)) return null;
  return (
    <div className="notices">
      {alert !== null && <Notice text={alert} isError onDismiss={() => core.alert(null)} />}
      {trouble && trouble.occasion !== seenTrouble && (
        <Notice
          text={describeTrouble(trouble.why)}
          onDismiss={() => core.change({ view: { seenTrouble: trouble.occasion } })}
        />
      )}
    </div>
  );
}
