import { Copy, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { isBorrowed, isLiveMatch, titleOf, type SavedGame } from '../../../core/game/game.ts';
import { isUnderway } from '../../../core/game/round.ts';
import { themeMarkOf } from '../../../core/game/theme-games.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { onceOnly } from '../../parts/once-only.ts';
import { useGame } from '../../parts/use-store.ts';
import { useTally } from '../together/use-together.ts';
import { describeProgress, nameGame } from './card-wording.ts';
import { useLibrary } from './use-library.ts';

/** Says what was done, with the key that restores the game if no card offers to. */
export type Report = (text: string, undoKey?: string | null) => void;

interface Props {
  readonly puzzle: Puzzle;
  readonly saved: SavedGame | undefined;
  /** Given for a bundled puzzle. */
  readonly level?: string;
  readonly onOpen: () => void;
  readonly onDone: Report;
}

const formatDay = (time: number) =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });

export function PuzzleCard({ puzzle, saved, level, onOpen, onDone }: Props) {
  const { restart, rename, copy, deleteGame } = useLibrary();
  const inHand = useGame((state) => state.play.game.id === saved?.game.id);
  const [newTitle, setNewTitle] = useState<string | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const tally = useTally();
  const title = saved ? nameGame(saved.game) : titleOf(puzzle);
  const isLive = saved !== undefined && isLiveMatch(saved.game);
  const themeWay = saved && themeMarkOf(saved.game.id)?.split(':')[1]?.replace('unlisted', 'no list');
  const isDated = /^Daily .*\d$/.test(puzzle.title);
  const { height, width } = puzzle.grid;

  function finishRenaming(): void {
    if (saved && newTitle?.trim()) rename(saved.game.id, newTitle.trim());
    setNewTitle(null);
  }

  const tool = (name: string, Icon: typeof Copy, act: () => void) => (
    <button
      type="button"
      className="button small quiet icon"
      aria-label={`${name} ${title}`}
      title={name}
      onClick={onceOnly(act)}
    >
      <Icon size={17} />
    </button>
  );

  return (
    <li className="puzzle-card" data-in-hand={inHand || undefined}>
      <button ref={opener} type="button" className="card-face" onClick={onceOnly(onOpen)}>
        <Thumbnail puzzle={puzzle} covered={isUnderway(saved?.game.round ?? null)} />
        <strong>
          {title === 'Mosaic' && puzzle.description ? `${title}: ${puzzle.description}` : title}
        </strong>{' '}
        <span className="soft">
          {[
            level ?? themeWay,
            saved?.game.match ? titleOf(puzzle) : `${height}×${width}`,
            isDated && saved?.game.origin === 'own' && 'your copy',
            inHand ? 'open now' : !level && !isDated && saved && formatDay(saved.savedAt),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>{' '}
        {saved && <span className="soft">{describeProgress(saved, tally)}</span>}
        {saved?.tally && !saved.game.match && (
          <progress aria-hidden value={saved.tally.found} max={Math.max(1, saved.tally.total)} />
        )}
      </button>
      {newTitle !== null && (
        <input
          type="text"
          aria-label="New title"
          maxLength={200}
          ref={(field) => field?.focus()}
          value={newTitle}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setNewTitle(target.value)}
          onBlur={({ currentTarget }) =>
            currentTarget.dataset.cancelled ? setNewTitle(null) : finishRenaming()
          }
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            if (event.key === 'Escape') event.currentTarget.dataset.cancelled = 'true';
            opener.current?.focus();
          }}
        />
      )}
      <div className="card-tools">
        {saved &&
          saved.game.found.length > 0 &&
          tool('Restart', RotateCcw, () => onDone(`Restarted “${title}”.`, restart(saved.game.id)))}
        {saved &&
          !isBorrowed(saved.game) &&
          !saved.game.match &&
          tool('Rename', Pencil, () => setNewTitle(puzzle.title))}
        {!isLive &&
          tool('Copy', Copy, () => {
            copy(puzzle, saved?.game);
            onDone(`Copied “${title}” to your puzzles.`);
          })}
        {saved &&
          !level &&
          tool('Delete', Trash2, () => {
            deleteGame(saved.game.id);
            onDone(`Deleted “${title}”.`);
          })}
      </div>
    </li>
  );
}
