// The tally and the table, in storage. It loads when first needed.
import { TABLE_FORM, TALLY_FORM } from '../platform/together-forms.ts';
import { isTicking, type Table } from '../../together/table.ts';
import { NO_TALLY, type Tally } from '../../together/tally.ts';
import type { Core } from './core.ts';
import { savedRecord } from './saved-record.ts';
import type { Dialog } from './state.ts';

export const savedTally = savedRecord<Tally, Tally>('tally', TALLY_FORM, NO_TALLY);
export const savedTable = savedRecord<Table, null>('table', TABLE_FORM, null);

export const TABLE_DIALOG: Dialog = { name: 'together', text: 'table' };

/** A visit begins at the table if the last one ended there, or if its timer is running. */
export function returnToTable(core: Core): void {
  const table = savedTable.read(core);
  if (table && (table.onShow || isTicking(table, core.platform.now())) && core.get().screen.dialog === null)
    core.dispatch({ type: 'look-away' }, { screen: { dialog: TABLE_DIALOG, firstVisit: false } });
}
