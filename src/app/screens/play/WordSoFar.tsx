import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import { wordsOf, type Game } from '../../../core/game/game.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import { tileAt, type Grid } from '../../../core/puzzle/grid.ts';
import { lettersAlong, type Path } from '../../../core/puzzle/path.ts';
import { rememberLast, selectPaused, selectReplayed } from '../../store/selectors.ts';
import { useDragDrawing } from '../../parts/board/use-drag-drawing.ts';
import { Icon } from '../../parts/Icon.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

/** A word up to this long fits the narrowest screen at full size, so its style need not change as it grows. */
const ROOMY_LETTERS = 12;

const have = rememberLast(wordsOf);

function wasFound({ puzzle, found }: Game, path: Path): boolean {
  const verdict =
    found.length > 0 && path.length > 1 && rulesOfPlay(puzzle).judge(puzzle, null, have(found), path);
  return verdict && 'why' in verdict && verdict.why === 'repeated';
}

/** One run of text, which is far cheaper to lay out on each step than a button a letter. */
function DraggedWord({ grid }: { grid: Grid }) {
  const line = useRef<HTMLSpanElement>(null);
  const game = useGame((state) => state.play.game);
  useDragDrawing((path) => {
    const letters = lettersAlong(grid, path);
    if (!line.current?.firstChild) return;
    line.current.firstChild.nodeValue = letters;
    line.current.toggleAttribute('data-again', wasFound(game, path));
    line.current.style.setProperty('--letters', `${Math.max(ROOMY_LETTERS, letters.length)}`);
  });
  return (
    <div className="word-so-far" translate="no">
      <span className="word-pill" ref={line}>
        &nbsp;
      </span>
    </div>
  );
}

function ReplayedWord({ grid }: { grid: Grid }) {
  const letters = useGame((state) =>
    lettersAlong(grid, selectReplayed(state)?.path.slice(0, state.play.showing.replay?.ticks) ?? []),
  );
  return (
    <div className="word-so-far" translate="no">
      <span className="word-pill" style={{ '--letters': letters.length }}>
        {letters}
      </span>
    </div>
  );
}

/** The word being dragged or replayed; or else the trace, whose letters can be clicked to cut it back. */
export function WordSoFar() {
  const { cutTo, clear, submit } = useActions();
  const grid = useGame((state) => state.play.game.puzzle.grid);
  const dragging = useGame((state) => state.play.drag !== null);
  const replaying = useGame((state) => state.play.showing.replay !== null);
  const path = useGame((state) => (selectPaused(state) ? null : state.play.trace.path)) ?? [];
  const stray = useGame((state) => (selectPaused(state) ? '' : state.play.trace.stray));
  const again = useGame(({ play }) => wasFound(play.game, play.trace.path)) && stray === '';
  const letters = lettersAlong(grid, path) + stray;
  return (
    <>
      {dragging && <DraggedWord grid={grid} />}
      {replaying && <ReplayedWord grid={grid} />}
      {!dragging && !replaying && letters !== '' && (
        <div className="word-so-far">
          <button type="button" className="button icon" aria-label={t`Clear`} onClick={clear}>
            <Icon name="close" size={18} />
          </button>
          <span
            className="word-pill"
            translate="no"
            data-again={again || undefined}
            style={{ '--letters': letters.length }}
          >
            {path.map((cell, i) => (
              // Backspace does the same, so these are no tab stops.
              <button
                key={i}
                type="button"
                tabIndex={-1}
                aria-label={t`Cut back from ${{ tile: tileAt(grid, cell) }}, letter ${{ place: i + 1 }}`}
                onClick={() => cutTo(i)}
              >
                {tileAt(grid, cell)}
              </button>
            ))}
            {stray && <s>{stray}</s>}
          </span>
          <button type="button" className="button inked submit" onClick={submit}>
            {t`Submit`}
          </button>
        </div>
      )}
      <p className="unseen" aria-live="polite" aria-atomic>
        {letters && (again ? t`Word so far: ${letters}, already found` : t`Word so far: ${letters}`)}
      </p>
    </>
  );
}
