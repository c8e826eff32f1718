import { plural } from '../../core/puzzle/plural.ts';

const MOST_SHOWN = 8;

interface Props {
  readonly problems: readonly { line?: number; message: string }[];
  readonly showAll?: boolean;
}

export function Problems({ problems, showAll }: Props) {
  const shown = showAll ? problems : problems.slice(0, MOST_SHOWN);
  return (
    <div className="problems" aria-live="polite">
      {shown.map(({ line, message }, i) => (
        <p key={i} className="callout">
          {line === undefined ? message : `Line ${line}: ${message}`}
        </p>
      ))}
      {problems.length > shown.length && (
        <p className="soft">And {plural(problems.length - shown.length, 'other')}.</p>
      )}
    </div>
  );
}
