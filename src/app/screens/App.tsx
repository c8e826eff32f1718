import '../parts/theme.css';
import '../parts/parts.css';
import type { GameStore } from '../store/store.ts';
import { CrashGuard } from './shell/CrashGuard.tsx';
import { Screen } from './shell/Screen.tsx';
import { StoreContext } from '../parts/use-store.ts';

export function App({ store }: { store: GameStore }) {
  return (
    <StoreContext value={store}>
      <CrashGuard>
        <Screen />
      </CrashGuard>
    </StoreContext>
  );
}
