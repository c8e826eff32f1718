import { useEffect, useState } from 'react';
import { messageOf } from '../../core/puzzle/input-error.ts';
import type { JobInput, JobName, JobOutput } from '../store/store.ts';
import { useActions } from './use-store.ts';

interface Outcome<Name extends JobName> {
  readonly input: JobInput<Name>;
  readonly attempt: number;
  readonly output?: JobOutput<Name>;
  readonly error?: string;
}

/**
 * Runs a job in the worker whenever its input, which must be memoised, changes; null runs nothing.
 * `output` is only ever the answer to the present input, while `latest` may be an older one.
 */
export function useJob<Name extends JobName>(name: Name, input: JobInput<Name> | null, delayMs = 0) {
  const { run } = useActions();
  const [outcome, setOutcome] = useState<Outcome<Name> | null>(null);
  const [{ progress, note }, setProgress] = useState<{ progress: number; note?: string }>({ progress: 0 });
  const [attempt, setAttempt] = useState(0);
  const settled = outcome?.input === input && outcome.attempt === attempt ? outcome : null;
  const working = input !== null && settled === null;

  useEffect(() => {
    if (!working) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (result: Pick<Outcome<Name>, 'output' | 'error'>) => {
      if (!signal.aborted) setOutcome({ input, attempt, ...result });
    };
    const timer = setTimeout(() => {
      const onProgress = (progress: number, note?: string) => setProgress({ progress, note });
      onProgress(0);
      run(name, input, { signal, onProgress }).then(
        (output) => settle({ output }),
        (error: unknown) => settle({ error: messageOf(error) }),
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [run, name, input, delayMs, attempt, working]);

  return {
    working,
    progress,
    note,
    output: settled?.output,
    error: settled?.error,
    latest: input === null ? undefined : outcome?.output,
    cancel: () => input !== null && setOutcome({ input, attempt, error: 'Cancelled.' }),
    retry: () => setAttempt(attempt + 1),
  };
}
