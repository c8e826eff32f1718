import type { JobName, JobOutput, JobReply, JobRequest, OnProgress, RunJob } from './jobs.ts';

/** How long a worker may be silent before it counts as hung. A huge word list of the player's takes longer. */
const PATIENCE_MS = 15_000;
const PATIENCE_WITH_OWN_LIST_MS = 90_000;
const MAX_TRIES = 2;

/** Cancelling one of these ends its worker, since a busy worker cannot hear a message. */
const LONG_JOBS: readonly JobName[] = [
  'roll',
  'daily',
  'make',
  'makeFromTheme',
  'makeSet',
  'makeBookSheet',
  'pdf',
  'covers',
  'scan',
];

interface Pending {
  readonly request: JobRequest;
  readonly patience: number;
  readonly onProgress: OnProgress | undefined;
  resolve(output: JobOutput<JobName>): void;
  readonly reject: (reason: unknown) => void;
  tries: number;
}

export type WorkerLike = Pick<
  Worker,
  'postMessage' | 'terminate' | 'onmessage' | 'onerror' | 'onmessageerror'
>;

/** Long work gets a worker of its own, so that it never holds up the judging of a word. */
export function createWorkerClient(spawn: () => WorkerLike, site: string): RunJob {
  const quick = createLane(spawn, site, false);
  const long = createLane(spawn, site, true);
  return (name, input, options) => (LONG_JOBS.includes(name) ? long : quick)(name, input, options);
}

function createLane(spawn: () => WorkerLike, site: string, endOnCancel: boolean): RunJob {
  const pending = new Map<number, Pending>();
  let worker: WorkerLike | null = null;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;

  function watch(): void {
    clearTimeout(watchdog);
    if (pending.size === 0) return;
    watchdog = setTimeout(recover, Math.max(...[...pending.values()].map(({ patience }) => patience)));
  }

  function send({ request }: Pending): void {
    try {
      if (worker === null) {
        worker = spawn();
        worker.onmessage = ({ data }: MessageEvent<JobReply>) => receive(data);
        worker.onerror = worker.onmessageerror = recover;
      }
      worker.postMessage(request);
    } catch {
      queueMicrotask(recover);
    }
  }

  function restart(): void {
    worker?.terminate();
    worker = null;
    pending.forEach(send);
    watch();
  }

  function recover(): void {
    for (const [id, job] of pending) {
      if (++job.tries <= MAX_TRIES) continue;
      pending.delete(id);
      job.reject(new Error('The solver stopped, and could not be restarted. Check your connection.'));
    }
    restart();
  }

  function receive(reply: JobReply): void {
    if (reply.kind === 'broken') return recover();
    const job = pending.get(reply.id);
    if (reply.kind === 'progress') job?.onProgress?.(reply.fraction, reply.note);
    if (reply.kind === 'failed') job?.reject(new Error(reply.message));
    if (reply.kind === 'done') job?.resolve(reply.output);
    if (reply.kind === 'done' || reply.kind === 'failed') pending.delete(reply.id);
    watch();
  }

  return (name, input, { signal, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const readsOwnList = 'file' in input || ('ownList' in input && input.ownList !== null);
      const job: Pending = {
        request: { id, name, input, site },
        patience: readsOwnList ? PATIENCE_WITH_OWN_LIST_MS : PATIENCE_MS,
        onProgress,
        resolve,
        reject,
        tries: 1,
      };
      signal?.addEventListener('abort', () => {
        reject(signal.reason);
        if (pending.delete(id) && endOnCancel) restart();
        else watch();
      });
      pending.set(id, job);
      send(job);
      watch();
    });
}
