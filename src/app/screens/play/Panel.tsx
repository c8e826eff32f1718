import { t } from '@lingui/core/macro';
import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { isLarge } from '../../parts/board/look.ts';
import { useGame } from '../../parts/use-store.ts';

const SWIPE_PX = 24;

/** A panel beside the board, as in layout.css, or one on a tablet. */
const roomy = matchMedia(
  '(orientation: landscape) and (width >= 34rem) and (height >= 33rem), (height >= 64rem)',
);

function onRoomChange(listener: () => void): () => void {
  roomy.addEventListener('change', listener);
  return () => roomy.removeEventListener('change', listener);
}

interface Props {
  readonly label: string;
  /** Whether it starts with more room, on a phone. The player's own choice stands until this changes. */
  readonly wantsRoom: boolean;
  /** Stays in view while the rest scrolls. */
  readonly pinned?: ReactNode;
  /** A function is told whether there is room for more than a few lines. */
  readonly children: ReactNode | ((hasRoom: boolean) => ReactNode);
}

/**
 * The card beside the board. On a phone it is a sheet below it, which can be raised: a small board
 * shrinks to make room, while a large one, which would be too small to read, is covered.
 */
export function Panel({ label, wantsRoom, pinned, children }: Props) {
  const covers = useGame((state) => isLarge(state.play.game.puzzle.grid));
  const shownOnBoard = useGame((state) => state.play.showing.replay?.answers ?? state.play.showing.hint);
  const isRoomy = useSyncExternalStore(onRoomChange, () => roomy.matches);
  const [seen, setSeen] = useState({ wantsRoom, shownOnBoard });
  const [raised, setRaised] = useState(wantsRoom);
  const swipeStart = useRef(0);
  if (seen.wantsRoom !== wantsRoom || seen.shownOnBoard !== shownOnBoard) {
    setSeen({ wantsRoom, shownOnBoard });
    if (seen.wantsRoom !== wantsRoom) setRaised(wantsRoom);
    else if (covers && shownOnBoard) setRaised(false);
  }

  return (
    <section
      className="panel"
      aria-label={label}
      data-raised={raised ? (covers ? 'over' : 'under') : undefined}
    >
      <button
        type="button"
        className="panel-handle"
        aria-label={t`More room for this panel`}
        aria-expanded={raised}
        onClick={() => setRaised(!raised)}
        onTouchStart={({ touches }) => (swipeStart.current = touches[0]?.clientY ?? 0)}
        onTouchEnd={({ changedTouches }) => {
          const rise = swipeStart.current - (changedTouches[0]?.clientY ?? 0);
          if (Math.abs(rise) > SWIPE_PX) setRaised(rise > 0);
        }}
      />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div className="panel-body" tabIndex={0}>
        {typeof children === 'function' ? children(raised || isRoomy) : children}
      </div>
      {pinned}
    </section>
  );
}
