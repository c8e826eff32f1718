import { CircleCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Finding } from '../../../make/generator/audit.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { hasTargets } from '../../../core/puzzle/puzzle.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { useJob } from '../../parts/use-job.ts';
import NearInGame from '../play/words/NearInGame.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';
import { useEdits } from './use-edits.ts';

const TYPING_PAUSE_MS = 150;
const MOST_SHOWN = 30;

/** Empty cells show plainly enough without rings. */
const cellsOf = (findings: readonly Finding[]) =>
  findings.flatMap(({ kind, cells }) => (kind === 'empty' ? [] : cells));

/** The check of the puzzle, kept up to date as it is edited. */
export function Findings() {
  const { setSpotlight } = useActions();
  const { edit } = useEdits();
  const puzzle = useGame(selectPuzzle);
  const { output, latest, working, error, retry } = useJob('audit', puzzle, TYPING_PAUSE_MS);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => setSpotlight(cellsOf(output ?? [])), [output, setSpotlight]);

  return (
    <div className="stack findings" aria-busy={working}>
      <h2 ref={heading} tabIndex={-1} className="field-label" aria-live="polite">
        Check{latest?.length ? `: ${plural(latest.length, 'thing')} to look at` : ''}
      </h2>
      {error && (
        <div className="callout error with-action">
          <p role="alert">The puzzle could not be checked. {error}</p>
          <button type="button" className="button small" onClick={retry}>
            Try again
          </button>
        </div>
      )}
      {latest?.length === 0 && (
        <p className="all-clear">
          <CircleCheck size={18} />
          {hasTargets(puzzle) ? 'Every word is in the grid, and nothing is amiss.' : 'Nothing is amiss.'}
        </p>
      )}
      {latest?.some(({ kind }) => kind === 'missing') && <NearInGame />}
      {latest?.slice(0, MOST_SHOWN).map(({ message, cells, fix }, i) => (
        <div key={i} className="callout stack">
          <p>{say(message)}</p>
          <div className="row">
            {fix && (
              <button
                type="button"
                className="button small"
                // A fix for the puzzle as it was would undo the latest edit.
                aria-disabled={working}
                onClick={() => {
                  if (working) return;
                  edit(fix.puzzle);
                  heading.current?.focus();
                }}
              >
                {say(fix.label)}
              </button>
            )}
            {cells.length > 0 && (
              <button type="button" className="link" onClick={() => setSpotlight(cells)}>
                Show where
              </button>
            )}
          </div>
        </div>
      ))}
      {latest && latest.length > MOST_SHOWN && <p className="soft">And {latest.length - MOST_SHOWN} more.</p>}
    </div>
  );
}
