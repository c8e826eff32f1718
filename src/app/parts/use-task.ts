import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Note } from '../../core/puzzle/note.ts';
import { wordError } from '../messages/early.ts';
import type { JobOptions } from '../store/store.ts';

interface Status<Output> {
  /** The input that this is the status of. */
  readonly input?: unknown;
  readonly working: boolean;
  readonly progress: number;
  readonly stage?: Note | undefined;
  readonly output?: Output;
  readonly error?: string | undefined;
}

const IDLE = { working: false, progress: 0 };
const ONCE = {};

export type Task<Output = unknown> = ReturnType<typeof useTask<Output>>;

/**
 * The one hook for async work: a download, a job in the worker, or an action that takes time.
 * `work` runs whenever `input` changes, so that must be memoised; null runs nothing, and no input runs it once.
 * Without `work`, a button calls `start`. Work is cancelled when other work starts, or the component goes.
 */
export function useTask<Output, Input = unknown>(
  work?: (input: Input, options: JobOptions) => Promise<Output>,
  input: Input | null = ONCE as Input,
  delayMs = 0,
) {
  const [{ status, latest }, setState] = useState<{ status: Status<Output>; latest?: Output | undefined }>({
    status: IDLE,
  });
  const current = useRef<{ controller: AbortController; again: () => void } | null>(null);

  function start(run: (options: JobOptions) => Promise<Output>, waitMs = 0): void {
    current.current?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    current.current = { controller, again: () => start(run) };
    const report = (part: Partial<Status<Output>>) => {
      if (!signal.aborted)
        setState((old) => ({ status: { ...IDLE, input, ...part }, latest: part.output ?? old.latest }));
    };
    const begin = () =>
      run({ signal, onProgress: (progress, stage) => report({ working: true, progress, stage }) }).then(
        (output) => report({ output }),
        async (error: unknown) => signal.aborted || report({ error: await wordError(error) }),
      );
    report({ working: true });
    if (waitMs === 0) void begin();
    else setTimeout(() => signal.aborted || void begin(), waitMs);
  }

  const startForInput = useEffectEvent(() => {
    if (work && input !== null) start((options) => work(input, options), delayMs);
  });
  useEffect(() => {
    startForInput();
    return () => current.current?.controller.abort();
  }, [input]);

  const present: Status<Output> =
    status.input === input ? status : { ...IDLE, working: work !== undefined && input !== null };
  return {
    ...present,
    /** `output` is only ever the answer to the present input, while this may be an older one. */
    latest: input === null ? undefined : latest,
    start: (run: (options: JobOptions) => Promise<Output>) => start(run),
    retry: () => current.current?.again(),
    cancel(): void {
      current.current?.controller.abort();
      setState({ status: { ...IDLE, input, error: work && t`Cancelled.` }, latest });
    },
  };
}
