import type { StoredForm } from '../platform/stored-forms.ts';
import type { Core } from './core.ts';

/**
 * Storage is read afresh whenever its text has changed, so that tabs build on each other's writes.
 * Until then the same value is given, which is also what keeps one that storage refused.
 */
export function savedRecord<T, Absent>(key: string, form: StoredForm<T>, absent: Absent) {
  const known = new WeakMap<Core, { text: string | null; value: T | Absent }>();

  function read(core: Core): T | Absent {
    const { storage } = core.platform;
    const last = known.get(core);
    if (last && last.text === storage.textAt(key)) return last.value;
    const value = storage.read(key, form) ?? absent;
    known.set(core, { text: storage.textAt(key), value });
    return value;
  }

  function write(core: Core, value: T): void {
    core.savedPlayer.write(key, form, value, () => write(core, value));
    known.set(core, { text: core.platform.storage.textAt(key), value });
  }

  return {
    read,
    save(core: Core, value: T): void {
      if (value === read(core)) return;
      write(core, value);
      core.sync();
    },
  };
}
