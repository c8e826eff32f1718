import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserPlatform } from './platform/browser.ts';
import { goOffline } from './platform/offline.ts';
import { takeLink, watchPage } from './platform/page-events.ts';
import { createGameStore } from './store/store.ts';
import { App } from './ui/App.tsx';

/** Lets the first game's work go first. */
const TIDY_AFTER_MS = 2_000;

/** How long the first screen waits for today's board. After that it shows a rolled one meanwhile. */
const PATIENCE_MS = 4_000;

const store = createGameStore(createBrowserPlatform());
const { actions } = store;

const link = takeLink();
const started = actions.start(link);
watchPage({
  onHide: actions.pause,
  onStorageChange: actions.refresh,
  onReturn() {
    actions.lookBack();
    void actions.restoreOwnList();
  },
  onLink: (fragment) => void actions.openLink(fragment, true),
  wouldLoseWork: actions.wouldLoseWork,
});
setTimeout(() => void actions.tidy(), TIDY_AFTER_MS);
if (import.meta.env.PROD) goOffline(actions.offerUpdate, () => void actions.storeComingDays());

const patience = new Promise((resolve) => setTimeout(resolve, link === null ? PATIENCE_MS : 0));
void Promise.race([started, patience]).then(() =>
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <App store={store} />
    </StrictMode>,
  ),
);
