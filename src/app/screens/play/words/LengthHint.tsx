import { wordsOf } from '../../../../core/game/game.ts';
import type { Goal, Standing } from '../../../../core/game/standing.ts';
import { countLetters } from '../../../../core/puzzle/spelling.ts';
import { selectPaused } from '../../../store/selectors.ts';
import { focusBoard } from '../../../parts/board/focus-board.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

/** A list and not a row of buttons, so that a stray tap cannot mark a game as helped. */
export function LengthHint({ goal, standing }: { goal: Goal; standing: Standing }) {
  const { hintAt } = useActions();
  const isCovered = useGame(selectPaused);
  const have = wordsOf(standing.found);
  const left = goal.needed.flatMap(({ word }) => (have.has(word) ? [] : countLetters(word)));
  return (
    <select
      className="length-hint"
      aria-label="Hint for a length"
      disabled={isCovered}
      value=""
      // A closed list takes its arrows as a choice, on some systems, which would give a hint unasked.
      onKeyDown={(event) => /^Arrow/.test(event.key) && !event.altKey && event.preventDefault()}
      onChange={({ target }) => {
        hintAt({ length: Number(target.value) });
        focusBoard();
      }}
    >
      <option value="" hidden>
        Hint for…
      </option>
      {[...new Set(left)]
        .sort((a, b) => a - b)
        .map((length) => (
          <option key={length} value={length}>
            {length} letters ({left.filter((each) => each === length).length} left)
          </option>
        ))}
    </select>
  );
}
