import { plural, t } from '@lingui/core/macro';
import { CircleCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Finding } from '../../../make/generator/audit.ts';
import { selectPuzzle, selectRules } from '../../store/selectors.ts';
import { NearMatches } from '../../parts/reading/NearMatches.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';

const TYPING_PAUSE_MS = 150;
const MOST_SHOWN = 30;

/** Empty cells show plainly enough without rings. */
const cellsOf = (findings: readonly Finding[]) =>
  findings.flatMap(({ kind, cells }) => (kind === 'empty' ? [] : cells));

/** The check of the puzzle, kept up to date as it is edited. */
export function Findings() {
  const { edit, job, setSpotlight } = useActions();
  const { listed } = useGame(selectRules);
  const puzzle = useGame(selectPuzzle);
  const { output, latest, working, error, retry } = useTask(job('audit'), puzzle, TYPING_PAUSE_MS);
  const count = latest?.length ?? 0;
  const more = count - MOST_SHOWN;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => setSpotlight(cellsOf(output ?? [])), [output, setSpotlight]);

  return (
    <div className="stack findings" aria-busy={working}>
      <h2 ref={heading} tabIndex={-1} className={count > 0 ? 'field-label' : 'unseen'} aria-live="polite">
        {plural(count, { 0: 'Check', one: 'Check: # thing to look at', other: 'Check: # things to look at' })}
      </h2>
      {error && (
        <div className="callout error with-action">
          <p role="alert">{t`The puzzle could not be checked. ${error}`}</p>
          <button type="button" className="button small" onClick={retry}>
            {t`Try again`}
          </button>
        </div>
      )}
      {latest?.length === 0 && (
        <p className="all-clear">
          <CircleCheck size={18} />
          {listed ? t`Every word is in the grid, and nothing is amiss.` : t`Nothing is amiss.`}
        </p>
      )}
      {latest?.some(({ kind }) => kind === 'missing') && (
        <NearMatches puzzle={puzzle} onMend={(grid) => edit({ ...puzzle, grid })} />
      )}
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
                {t`Show where`}
              </button>
            )}
          </div>
        </div>
      ))}
      {more > 0 && <p className="soft">{plural(more, { one: 'And # other.', other: 'And # others.' })}</p>}
    </div>
  );
}
