import { Alert } from '../../parts/Alert.tsx';
import { useLoaded } from '../../parts/on-demand.tsx';
import { useGame } from '../../parts/use-store.ts';

const loadNotices = () => import('./Notices.tsx');

/** An alert must show even if nothing more can be downloaded. */
export function Banners() {
  const behindDialog = useGame((state) => state.screen.dialog !== null);
  const notices = useLoaded(loadNotices);
  return (
    <div className="banners">
      {!behindDialog && <Alert />}
      {notices && <notices.default />}
    </div>
  );
}
