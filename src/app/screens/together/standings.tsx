// Who has won, and how everyone stands, as a match and the table both show it.
import './together.css';
import type { ReactNode } from 'react';
import { Emoji } from '../../parts/Emoji.tsx';

interface HeadlineProps {
  readonly picture: string;
  readonly title: string;
  readonly cheers?: boolean;
  readonly children?: ReactNode;
}

/** It takes a dialog's focus, so that keys still being typed as a round ends press no button. */
export const Headline = ({ picture, title, cheers, children }: HeadlineProps) => (
  <div className="match-headline" data-cheers={cheers || undefined} tabIndex={-1} data-autofocus>
    <span key={picture}>
      <Emoji src={picture} />
    </span>
    <h2 className="match-title" aria-live="polite">
      {title}
    </h2>
    {children}
  </div>
);

interface Props {
  readonly label: string;
  /** The value that fills a bar. */
  readonly most: number;
  readonly rows: readonly { face: string; name: string; value: number; note?: string | undefined }[];
  readonly children?: ReactNode;
}

export const Standings = ({ label, most, rows, children }: Props) => (
  <div className="card tray standings">
    <ol aria-label={label}>
      {rows.map(({ face, name, value, note }, place) => (
        <li key={place}>
          <Emoji src={face} size={2} />
          <bdi>{name}</bdi> <i style={{ '--share': Math.min(1, value / Math.max(1, most)) }} />
          <b>{value}</b> <small>{note}</small>
        </li>
      ))}
    </ol>
    {children}
  </div>
);
