import '../parts/theme.css';
import '../parts/parts.css';
import { StoreContext } from '../parts/use-store.ts';
import type { GameStore } from '../store/store.ts';
import { CrashGuard } from './shell/CrashGuard.tsx';
import { Shell } from './shell/Shell.tsx';

export function App({ store }: { store: GameStore }) {
  return (
    <StoreContext value={store}>
      <CrashGuard>
        <Shell />
      </CrashGuard>
    </StoreContext>
  );
}
