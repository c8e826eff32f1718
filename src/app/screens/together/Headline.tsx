import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly cheers?: boolean;
  readonly children?: ReactNode;
}

/** It takes the focus, so that keys still being typed as a round ends press no button. */
export const Headline = ({ title, cheers, children }: Props) => (
  <div className="headline" tabIndex={-1} data-autofocus>
    <p className="headline-title" aria-live="polite">
      {cheers && <Trophy size={30} />}
      {title}
    </p>
    {children}
  </div>
);
