const LINK_START = /^#[pc]=/;

/** Takes a shared puzzle or a challenge out of the address, so that a reload returns to whatever is then in hand. */
export function takeLink(): string | null {
  const { hash, pathname, search } = location;
  if (!LINK_START.test(hash)) return null;
  history.replaceState(null, '', pathname + search);
  return hash.slice(1);
}

export interface PageListeners {
  readonly onHide: () => void;
  readonly onReturn: () => void;
  readonly onStorageChange: () => void;
  readonly onLink: (link: string) => void;
  readonly wouldLoseWork: () => boolean;
}

export function watchPage({ onHide, onReturn, onStorageChange, onLink, wouldLoseWork }: PageListeners): void {
  const comeBack = () => {
    // A tab in the background may have been frozen, and so have missed storage events.
    onStorageChange();
    onReturn();
  };
  document.addEventListener('visibilitychange', () =>
    document.visibilityState === 'hidden' ? onHide() : comeBack(),
  );
  addEventListener('pagehide', onHide);
  addEventListener('focus', comeBack);
  addEventListener('storage', onStorageChange);
  addEventListener('hashchange', () => {
    const link = takeLink();
    if (link !== null) onLink(link);
  });
  addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}
