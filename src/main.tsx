import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserPlatform } from './platform/browser.ts';
import { FIRST_GAME_ID } from './platform/ids.ts';
import { goOffline } from './platform/offline.ts';
import { takeLink, watchPage } from './platform/page-events.ts';
import { createGameStore } from './store/store.ts';
import { App } from './ui/App.tsx';

/** Lets the first game's work go first. */
const TIDY_AFTER_MS = 2_000;

const store = createGameStore(createBrowserPlatform(), FIRST_GAME_ID);
const { actions } = store;

void actions.start(takeLink());
watchPage({
  onHide: actions.pause,
  onStorageChange: actions.refresh,
  onReturn() {
    actions.lookBack();
    void actions.restoreOwnList();
  },
  onLink: (link) => void actions.openLink(link, true),
  wouldLoseWork: actions.wouldLoseWork,
});
setTimeout(() => void actions.tidy(), TIDY_AFTER_MS);
if (import.meta.env.PROD) goOffline(actions.offerUpdate);

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App store={store} />
  </StrictMode>,
);
