import type { ReactElement } from 'react';
import { onDemand } from './on-demand.tsx';

/** Up to here every row is in the page, where find-in-page and screen readers can reach it. */
const MAX_PLAIN_ROWS = 140;

export const WindowedList = onDemand(() => import('./WindowedList.tsx'));

interface Props<Row> {
  readonly rows: readonly Row[];
  /** Must give each element a key. */
  readonly children: (row: Row) => ReactElement;
}

/** A scrolling list that stays smooth with thousands of rows. */
export function LongList<Row>({ rows, children }: Props<Row>) {
  if (rows.length <= MAX_PLAIN_ROWS) return <div className="long-list plain">{rows.map(children)}</div>;
  return <WindowedList rows={rows} draw={(index) => rows.slice(index, index + 1).map(children)[0]} />;
}
