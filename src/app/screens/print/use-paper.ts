import { paperFor } from '../../../make/print/options.ts';
import { useGame } from '../../parts/use-store.ts';

/** The paper that was last chosen, or else that of the browser's country. */
export const usePaper = () => useGame((state) => state.player.settings.paper) ?? paperFor(navigator.language);
