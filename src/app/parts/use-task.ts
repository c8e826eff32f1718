import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/puzzle/input-error.ts';
import type { JobOptions } from '../store/store.ts';

type Work = (options: JobOptions) => Promise<unknown>;

/** Long work that a button starts. It is cancelled when another starts, or the component goes. */
export function useTask() {
  const [status, setStatus] = useState<{ working: boolean; progress: number; error?: string }>({
    working: false,
    progress: 0,
  });
  const current = useRef<{ work: Work; controller: AbortController } | null>(null);
  useEffect(() => () => current.current?.controller.abort(), []);

  function start(work: Work): void {
    current.current?.controller.abort();
    const controller = new AbortController();
    current.current = { work, controller };
    const finish = (error?: string) => {
      if (current.current?.controller === controller) setStatus({ working: false, progress: 0, error });
    };
    setStatus({ working: true, progress: 0 });
    work({
      signal: controller.signal,
      onProgress: (progress) => setStatus({ working: true, progress }),
    }).then(
      () => finish(),
      (error: unknown) => finish(controller.signal.aborted ? undefined : messageOf(error)),
    );
  }

  return {
    ...status,
    start,
    cancel: () => current.current?.controller.abort(),
    retry: () => current.current && start(current.current.work),
  };
}
