import './reading.css';
import { useMemo, useState } from 'react';
import { setTile } from '../../../core/game/edit.ts';
import { columnOf, rowOf, tileAt, type Grid } from '../../../core/puzzle/grid.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { hasTargets, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { formatTile } from '../../../core/puzzle/tile.ts';
import { findNear } from '../../../core/solver/near.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { useJob } from '../use-job.ts';

const TYPING_PAUSE_MS = 150;
const MOST_SHOWN = 3;

/** The listed words that one changed cell would put in the grid, each with an offer to change it. */
export function NearMatches({ puzzle, onMend }: { puzzle: Puzzle; onMend: (grid: Grid) => void }) {
  const { grid, targets } = puzzle;
  const input = useMemo(() => (hasTargets(puzzle) ? { puzzle, ownList: null } : null), [puzzle]);
  const solution = useJob('solve', input, TYPING_PAUSE_MS).output;
  const matches = useMemo(() => (solution ? findNear(puzzle, solution) : []), [puzzle, solution]);
  const [shown, setShown] = useState('');

  function nameOf(word: string): string {
    const target = targets.find(({ text }) => fold(text, puzzle.language) === word);
    return target && !target.hidden ? `“${target.text}”` : 'a hidden word';
  }

  return (
    <>
      {matches.slice(0, MOST_SHOWN).map(({ word, path, cell, tile, spoils }) => {
        const place = `row ${rowOf(grid, cell) + 1}, column ${columnOf(grid, cell) + 1}`;
        const present = formatTile(tileAt(grid, cell)) || 'empty';
        return (
          <div key={word} className="callout stack near-match">
            <p>
              {`One letter is all that keeps ${nameOf(word)} out of the grid: ${place} is ${present}, not ${tile}.`}
              {spoils.length > 0 &&
                ` But ${spoils.map(nameOf).join(' and ')} would lose that ${present}, so check the spelling in the list.`}
            </p>
            {shown === word && (
              <Thumbnail puzzle={puzzle} paths={[path, [cell]]} label={`The grid, marked at ${place}`} />
            )}
            <div className="row">
              <button
                type="button"
                className="button small"
                onClick={() => onMend(setTile(grid, cell, tile))}
              >
                {`Change ${present === 'empty' ? 'it' : present} to ${tile}`}
              </button>
              <button
                type="button"
                className="link"
                aria-expanded={shown === word}
                onClick={() => setShown(shown === word ? '' : word)}
              >
                {shown === word ? 'Hide the place' : 'Show the place'}
              </button>
            </div>
          </div>
        );
      })}
      {matches.length > MOST_SHOWN && (
        <p className="soft">{`And ${plural(matches.length - MOST_SHOWN, 'more word')} within one letter.`}</p>
      )}
    </>
  );
}
