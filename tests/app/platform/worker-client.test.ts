import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createWorkerClient } from '../../../src/app/platform/worker-client.ts';
import { puzzleOf } from '../../helpers.ts';

const SOLVE = { puzzle: puzzleOf('CAT'), ownList: null };
const SOLUTION = { answers: [], missing: [], undecided: [] };
let workers;
let run;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  run = createWorkerClient(() => {
    const worker: any = {
      requests: [],
      terminate: vi.fn(),
      postMessage: (request) => worker.requests.push(request),
    };
    worker.reply = (reply) => worker.onmessage({ data: { id: worker.requests.at(-1).id, ...reply } });
    workers.push(worker);
    return worker;
  }, 'site');
});
afterEach(() => vi.useRealTimers());

const MISHAPS = [
  ['dies', (worker) => worker.onerror()],
  ['hangs', () => vi.advanceTimersByTime(20_000)],
  ['cannot load its code', (worker) => worker.reply({ kind: 'broken' })],
] as const;

test.each(MISHAPS)('a worker that %s is restarted, and the job still ends well', async (_, mishap) => {
  const job = run('solve', SOLVE);
  mishap(workers[0]);
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].reply({ kind: 'done', output: SOLUTION });
  await expect(job).resolves.toEqual(SOLUTION);
});

test.each(MISHAPS)('if it %s again, the player is told', async (_, mishap) => {
  const job = run('solve', SOLVE);
  mishap(workers[0]);
  mishap(workers[1]);
  await expect(job).rejects.toThrow('could not be restarted');
});

test('a worker that is waiting for a download is left alone', () => {
  void run('solve', SOLVE);
  for (let i = 0; i < 30; i++) {
    vi.advanceTimersByTime(2_000);
    workers[0].reply({ kind: 'alive' });
  }
  expect(workers).toHaveLength(1);
});

test('cancelling long work ends its worker, and not the solver’s', async () => {
  const controller = new AbortController();
  const onProgress = vi.fn();
  void run('solve', SOLVE);
  const job = run('make', {}, { signal: controller.signal, onProgress });
  workers[1].reply({ kind: 'progress', fraction: 0.5 });
  controller.abort();
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  expect(onProgress).toHaveBeenCalledWith(0.5, undefined);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([0, 1]);
});
