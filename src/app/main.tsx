import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './messages/early.ts';
import { createBrowserPlatform } from './platform/browser.ts';
import { storeEarlyLoads } from './platform/early-loads.ts';
import { takeLink, watchPage } from './platform/page-events.ts';
import { createGameStore } from './store/store.ts';
import { App } from './screens/App.tsx';

/** Lets the first game's downloads go first. */
const HOUSEKEEPING_AFTER_MS = 1_500;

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

// Read at once, since only the version that served this page may drop the versions before it.
const servedBy = navigator.serviceWorker?.controller ?? null;
if (import.meta.env.PROD && 'serviceWorker' in navigator && !servedBy) storeEarlyLoads();
setTimeout(() => {
  import('./housekeeping.ts').then(({ keepHouse }) => keepHouse(store, servedBy)).catch(() => undefined);
}, HOUSEKEEPING_AFTER_MS);

const patience = new Promise((resolve) => setTimeout(resolve, link === null ? PATIENCE_MS : 0));
void Promise.race([started, patience]).then(() =>
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <App store={store} />
    </StrictMode>,
  ),
);
