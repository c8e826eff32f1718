import { useState } from 'react';
import { plural } from '../../../core/puzzle/plural.ts';
import type { Deleted } from '../../store/library.ts';
import { RESTORABLE_DAYS } from '../../store/tidy.ts';
import { onceOnly } from '../../parts/once-only.ts';
import { nameGame } from './card-wording.ts';

const MOST_SHOWN = 50;

const describeStay = ({ daysLeft, inMemory }: Deleted): string =>
  inMemory ? 'No room to keep it: it goes when this tab closes' : `Kept for ${plural(daysLeft, 'day')}`;

interface Props {
  readonly deleted: Deleted;
  readonly onRestore: (deleted: Deleted) => void;
}

function RestoreButton({ deleted, onRestore }: Props) {
  return (
    <button
      type="button"
      className="button small"
      aria-label={`Restore ${nameGame(deleted.saved.game)}`}
      onClick={onceOnly(() => onRestore(deleted))}
    >
      Restore
    </button>
  );
}

/** The button that was pressed has gone with its card. */
const takeFocus = (card: HTMLElement | null) => card?.focus({ preventScroll: true });

/** Holds the place of a card that was just deleted, so that no other slides under the finger. */
export function DeletedCard({ deleted, onRestore }: Props) {
  return (
    <li ref={takeFocus} className="puzzle-card deleted" tabIndex={-1}>
      <strong>Deleted</strong>
      <span className="soft">{describeStay(deleted)}</span>
      <RestoreButton deleted={deleted} onRestore={onRestore} />
    </li>
  );
}

export function RecentlyDeleted({ all, onRestore }: { all: readonly Deleted[] } & Pick<Props, 'onRestore'>) {
  const [shown, setShown] = useState(0);
  if (all.length === 0) return null;
  return (
    <details onToggle={({ currentTarget }) => setShown(currentTarget.open ? MOST_SHOWN : 0)}>
      <summary>Recently deleted or restarted ({all.length})</summary>
      <p className="soft">Each can be restored for {RESTORABLE_DAYS} days, unless storage needs its room.</p>
      <ul className="deleted-list">
        {all.slice(0, shown).map((deleted) => (
          <li key={deleted.key}>
            <span>
              <strong>{nameGame(deleted.saved.game)}</strong>{' '}
              <span className="soft">
                {plural(deleted.saved.game.found.length, 'word')} found · {describeStay(deleted)}
              </span>
            </span>
            <RestoreButton deleted={deleted} onRestore={onRestore} />
          </li>
        ))}
      </ul>
      {shown > 0 && all.length > shown && (
        <button type="button" className="button small" onClick={() => setShown(shown + MOST_SHOWN)}>
          Show more
        </button>
      )}
    </details>
  );
}
