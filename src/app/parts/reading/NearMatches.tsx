import './reading.css';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { setTile } from '../../../core/game/edit.ts';
import { rulesOfPlay, targetFor } from '../../../core/game/kinds.ts';
import { tileAt, type Grid } from '../../../core/puzzle/grid.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { formatTile } from '../../../core/puzzle/tile.ts';
import { findNear } from '../../../core/solver/near.ts';
import { describePlace, isolate } from '../../messages/names.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { useActions } from '../use-store.ts';
import { useTask } from '../use-task.ts';

const TYPING_PAUSE_MS = 150;
const MOST_SHOWN = 3;

/** Looks for a puzzle's listed words in its grid, after a pause in the typing. */
export function usePlacing(puzzle: Puzzle) {
  const input = useMemo(() => (rulesOfPlay(puzzle).listed ? { puzzle, ownList: null } : null), [puzzle]);
  return useTask(useActions().job('solve'), input, TYPING_PAUSE_MS);
}

/** The listed words that one changed cell would put in the grid, each with an offer to change it. */
export function NearMatches({ puzzle, onMend }: { puzzle: Puzzle; onMend: (grid: Grid) => void }) {
  const { grid } = puzzle;
  const solution = usePlacing(puzzle).output;
  const matches = useMemo(() => (solution ? findNear(puzzle, solution) : []), [puzzle, solution]);
  const [shown, setShown] = useState('');
  const more = matches.length - MOST_SHOWN;

  function nameOf(word: string): string {
    const target = targetFor(puzzle, word);
    return target && !target.hidden ? t`“${{ word: isolate(target.text) }}”` : t`a hidden word`;
  }

  return (
    <>
      {matches.slice(0, MOST_SHOWN).map(({ word, path, cell, tile, spoils }) => {
        const [name, place, present] = [
          nameOf(word),
          describePlace(grid, cell),
          formatTile(tileAt(grid, cell)),
        ];
        const spoiled = new Intl.ListFormat(i18n.locale).format(spoils.map(nameOf));
        return (
          <div key={word} className="callout stack near-match">
            <p>
              {present
                ? t`One letter is all that keeps ${name} out of the grid: ${place} is ${present}, not ${tile}.`
                : t`One letter is all that keeps ${name} out of the grid: ${place} is empty, not ${tile}.`}{' '}
              {spoiled && t`But ${spoiled} would lose that ${present}, so check the spelling in the list.`}
            </p>
            {shown === word && (
              <Thumbnail puzzle={puzzle} paths={[path, [cell]]} label={t`The grid, marked at ${place}`} />
            )}
            <div className="row">
              <button
                type="button"
                className="button small"
                onClick={() => onMend(setTile(grid, cell, tile))}
              >
                {present ? t`Change ${present} to ${tile}` : t`Change it to ${tile}`}
              </button>
              <button
                type="button"
                className="link"
                aria-expanded={shown === word}
                onClick={() => setShown(shown === word ? '' : word)}
              >
                {shown === word ? t`Hide the place` : t`Show the place`}
              </button>
            </div>
          </div>
        );
      })}
      {more > 0 && (
        <p className="soft">
          {plural(more, {
            one: 'And # more word within one letter.',
            other: 'And # more words within one letter.',
          })}
        </p>
      )}
    </>
  );
}
