import { useEffect } from 'react';
import { useGameStore } from '../../parts/use-store.ts';

const FOR_DIALOGS = 'dialog';

/**
 * Back closes a dialog before it leaves the site. The entry that a dialog adds to the history is left for
 * the next one, because going back on closing could cancel a navigation that the player has just begun.
 */
export function useBackButton(): void {
  const { state, actions } = useGameStore();
  useEffect(() => {
    let onEntry = history.state === FOR_DIALOGS;
    const stop = state.subscribe(({ screen }, before) => {
      if (screen.dialog === null || screen.dialog === before.screen.dialog || onEntry) return;
      history.pushState(FOR_DIALOGS, '');
      onEntry = true;
    });

    function onPop(): void {
      // Following a link to a puzzle also comes here, with its fragment.
      const wentBack = onEntry && history.state !== FOR_DIALOGS && location.hash === '';
      onEntry = history.state === FOR_DIALOGS;
      if (!wentBack) return;
      if (state.getState().screen.dialog === null) return history.back();
      actions.cancelReplacement();
      actions.showDialog(null);
    }

    addEventListener('popstate', onPop);
    return () => {
      stop();
      removeEventListener('popstate', onPop);
    };
  }, [state, actions]);
}
