import { createWordData } from '../../core/dictionary/word-data.ts';
import { messageOf } from '../../core/puzzle/input-error.ts';
import { reportEarlyLoads } from './early-loads.ts';
import { fetchFile } from './fetch-file.ts';
import { createJobRunner } from './job-handlers.ts';
import type { JobReply, JobRequest, RunJob } from './jobs.ts';

const HEARTBEAT_MS = 2_000;
const PROGRESS_MS = 50;

const reply = (message: JobReply) => self.postMessage(message);
let run: RunJob | undefined;

async function work({ id, name, input, site }: JobRequest): Promise<void> {
  run ??= createJobRunner(
    createWordData((file) => fetchFile(new URL(`words/${file}`, site), 'The word list')),
    site,
  );
  // Shows that a worker which is waiting for a download has not hung.
  const heartbeat = setInterval(() => reply({ id, kind: 'alive' }), HEARTBEAT_MS);
  let reportedAt = 0;
  let lastNote: string | undefined;
  const onProgress = (fraction: number, note?: string) => {
    if (note === lastNote && performance.now() - reportedAt < PROGRESS_MS) return;
    lastNote = note;
    reportedAt = performance.now();
    reply({ id, kind: 'progress', fraction, note });
  };
  try {
    reply({ id, kind: 'done', output: await run(name, input, { onProgress }) });
  } catch (error) {
    // A module that failed to load stays failed, and shows as a TypeError: only a new worker can try again.
    reply(
      error instanceof TypeError ? { id, kind: 'broken' } : { id, kind: 'failed', message: messageOf(error) },
    );
  } finally {
    clearInterval(heartbeat);
  }
}

reportEarlyLoads();
self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => void work(data));
