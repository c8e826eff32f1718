import { plural } from '@lingui/core/macro';
import { say } from '../messages/say.ts';
import { isNote, note, type Note } from '../../core/puzzle/note.ts';

const MOST_SHOWN = 8;

const asNote = (message: string | Note) => (isNote(message) ? message : note('unexpected', message));

interface Props {
  readonly problems: readonly { line?: number; message: string | Note }[];
  readonly showAll?: boolean;
}

export function Problems({ problems, showAll }: Props) {
  const shown = showAll ? problems : problems.slice(0, MOST_SHOWN);
  const others = problems.length - shown.length;
  return (
    <div className="problems" aria-live="polite">
      {shown.map(({ line, message }, i) => (
        <p key={i} className="callout">
          {say(line === undefined ? asNote(message) : note('at-line', line, message))}
        </p>
      ))}
      {others > 0 && (
        <p className="soft">{plural(others, { one: 'And # other.', other: 'And # others.' })}</p>
      )}
    </div>
  );
}
