import { useState, type ReactElement } from 'react';
import { VList } from 'virtua';

interface Props {
  readonly rows: readonly unknown[];
  readonly draw: (index: number) => ReactElement | undefined;
}

/** Draws only the rows in view. */
export default function WindowedList({ rows, draw }: Props) {
  const [focused, setFocused] = useState(0);
  return (
    <VList className="long-list" data={rows} keepMounted={focused < rows.length ? [focused] : []}>
      {(_, index) => (
        // Scrolling must not remove the row that has focus.
        <div key={index} onFocus={() => setFocused(index)}>
          {draw(index)}
        </div>
      )}
    </VList>
  );
}
