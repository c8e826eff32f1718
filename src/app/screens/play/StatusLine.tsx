import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { rememberLast, selectPuzzle, selectView } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { noticeFor, type Notice } from './sentences.ts';

const noticeOf = rememberLast(noticeFor);

export const selectNotice = (state: State): Notice | null =>
  noticeOf(selectPuzzle(state), state.outcomes, selectView(state));

export function StatusText({ text, tone, spoken }: Partial<Notice>) {
  const line = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Text that is too long for its room hangs over what is above it, and never moves the board.
    const span = line.current;
    const room = text && span?.closest('.prompt')?.clientHeight;
    if (span && room) span.toggleAttribute('data-long', span.offsetHeight > room + 2);
  }, [text]);
  return (
    <span ref={line} key={text} className={spoken ? 'unseen' : undefined} data-tone={tone}>
      {text}
    </span>
  );
}

/** The line that answers each move. `idle` is what it says when nothing has just happened. */
export function StatusLine({ notice, idle }: { notice: Notice | null; idle: ReactNode }) {
  return (
    <p role="status" className="status">
      {notice ? <StatusText {...notice} /> : typeof idle === 'string' ? <StatusText text={idle} /> : idle}
    </p>
  );
}
