import { useEffect } from 'react';

/** Calls back every so often; null stops it. */
export function useInterval(callback: () => void, ms: number | null): void {
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(callback, ms);
    return () => clearInterval(timer);
  }, [callback, ms]);
}
