import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first opens no window, which takes a third off the tests' time. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Without these, Chromium calls its maker's servers at every start. */
export const LAUNCH_ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The browser to test in. `undefined` makes Playwright use its own download. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find((path) =>
    existsSync(path),
  );
}
