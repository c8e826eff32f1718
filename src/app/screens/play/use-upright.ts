import { useSyncExternalStore } from 'react';

/** As in wider.css. */
const SIDE_BY_SIDE = '(orientation: landscape) and (width >= 34rem)';

let query: MediaQueryList | undefined;
const sideBySide = () => (query ??= matchMedia(SIDE_BY_SIDE));

function subscribe(onChange: () => void): () => void {
  sideBySide().addEventListener('change', onChange);
  return () => sideBySide().removeEventListener('change', onChange);
}

/** Whether the screen is one column, as on a phone held upright. */
export const useUpright = (): boolean => useSyncExternalStore(subscribe, () => !sideBySide().matches);
