import { say } from '../../../src/app/messages/say.ts';
import type { Warning } from '../../../src/read/text/clean.ts';

/** The warnings as a person would read them. */
export const worded = (warnings: readonly Warning[]) =>
  warnings.map(({ line, message }) => ({ line, message: say(message) }));
