import { InputError } from './input-error.ts';
import { note } from './note.ts';

/** Awaits an `import()`. Browsers report a failed one as a TypeError, which could not be told from a bug. */
export const loadPart = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch(() => {
    throw new InputError(note('part-not-downloaded'));
  });
