import { useEffect, useState } from 'react';

/** Something that is downloaded when the component appears. `load` must keep its identity. */
export function useFetched<T>(load: () => Promise<T>) {
  const [result, setResult] = useState<{ value?: T; failed?: boolean } | null>(null);
  useEffect(() => {
    if (result !== null) return;
    load().then(
      (value) => setResult({ value }),
      () => setResult({ failed: true }),
    );
  }, [load, result]);
  return { ...result, retry: () => setResult(null) };
}
