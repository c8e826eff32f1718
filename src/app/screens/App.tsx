import '../parts/theme.css';
import '../parts/parts.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StoreContext } from '../parts/use-store.ts';
import type { GameStore } from '../store/store.ts';
import { CrashGuard } from './shell/CrashGuard.tsx';
import { Shell } from './shell/Shell.tsx';

export function App({ store }: { store: GameStore }) {
  return (
    <I18nProvider i18n={i18n}>
      <StoreContext value={store}>
        <CrashGuard>
          <Shell />
        </CrashGuard>
      </StoreContext>
    </I18nProvider>
  );
}
