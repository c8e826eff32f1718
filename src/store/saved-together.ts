// The tally and the table, in storage. It loads when first needed.
import type { StoredForm } from '../platform/stored-forms.ts';
import { TABLE_FORM, TALLY_FORM } from '../platform/together-forms.ts';
import { isTicking, type Table } from '../together/table.ts';
import { NO_TALLY, type Tally } from '../together/tally.ts';
import type { Core } from './core.ts';
import type { Dialog } from './state.ts';

/**
 * Storage is read afresh whenever its text has changed, so that tabs build on each other's writes.
 * Until then the same value is given, which is also what keeps one that storage refused.
 */
function savedRecord<T, Absent>(key: string, form: StoredForm<T>, absent: Absent) {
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

export const savedTally = savedRecord<Tally, Tally>('tally', TALLY_FORM, NO_TALLY);
export const savedTable = savedRecord<Table, null>('table', TABLE_FORM, null);

export const TABLE_DIALOG: Dialog = { name: 'together', text: 'table' };

/** A visit begins at the table if the last one ended there, or if its timer is running. */
export function returnToTable(core: Core): void {
  const table = savedTable.read(core);
  if (table && (table.onShow || isTicking(table, core.platform.now())) && core.get().screen.dialog === null)
    core.dispatch({ type: 'look-away' }, { screen: { dialog: TABLE_DIALOG, firstVisit: false } });
}
