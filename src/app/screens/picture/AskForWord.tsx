import { useState } from 'react';
import { type Grid } from '../../../core/puzzle/grid.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { findPath } from '../../../core/solver/find-path.ts';
import { TextField } from '../../parts/fields.tsx';
import { describePlace } from '../../messages/names.ts';

/** Straight if it can be. On a board of dice or tiles, it may bend. */
export function pathOfWord(puzzle: Puzzle, text: string): Path | null {
  const word = fold(text, puzzle.language);
  const straight = findPath({ ...puzzle, rules: { ...puzzle.rules, paths: 'straight' } }, word);
  const path = typeof straight === 'string' ? findPath(puzzle, word) : straight;
  return typeof path === 'string' || path.length === 0 ? null : path;
}

/** Says where the word that is drawn on the picture runs. */
export function AskedWord({ grid, asked, path }: { grid: Grid; asked: string; path: Path | null }) {
  const answer = path
    ? `${asked} runs from ${describePlace(grid, path[0]!)} to ${describePlace(grid, path.at(-1)!)}.`
    : `${asked} is not among these letters. Check its spelling, and the letters against the picture.`;
  return (
    <p role="status" className="asked-word">
      {asked && answer}
    </p>
  );
}

interface Props {
  readonly targets: Puzzle['targets'];
  readonly asked: string;
  readonly onAsk: (word: string) => void;
}

/** Gives away one word, and no other. */
export function AskForWord({ targets, asked, onAsk }: Props) {
  const [typed, setTyped] = useState('');
  return (
    <>
      <form
        className="ask-for-word"
        onSubmit={(event) => {
          event.preventDefault();
          onAsk(typed.trim());
        }}
      >
        <TextField
          label="Stuck on a word?"
          maxLength={80}
          spellCheck={false}
          value={typed}
          onChange={setTyped}
        />
        <button className="button">Show it</button>
      </form>
      {targets.length > 0 && (
        <div className="row listed-words" role="group" aria-label="Show a listed word">
          {targets.map(({ text }) => (
            <button
              key={text}
              type="button"
              className="button small"
              aria-pressed={text === asked}
              onClick={() => onAsk(text === asked ? '' : text)}
            >
              {text}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
