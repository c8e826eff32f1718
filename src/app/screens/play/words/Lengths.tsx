import { plural, t } from '@lingui/core/macro';
import { wordsOf } from '../../../../core/game/game.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { useActions, useGame } from '../../../parts/use-store.ts';
import { selectGoal, selectPuzzle, selectRules, selectStanding } from '../../../store/selectors.ts';
import { byLength } from './rows.ts';

/** What is left to find, as a ring for each length. Choosing one tells Hint what to be about, and costs nothing. */
export function Lengths({ canChoose }: { canChoose: boolean }) {
  const { wishFor } = useActions();
  const goal = useGame(selectGoal);
  const puzzle = useGame(selectPuzzle);
  const { isStar } = useGame(selectRules);
  const have = wordsOf(useGame(selectStanding).found);
  const wished = useGame((state) => state.play.showing.wish.length);
  const failed = useGame((state) => state.play.failure !== null);
  if (goal === null) return !failed && <p className="soft no-words">{t`Loading the dictionary…`}</p>;
  return (
    <div className="lengths">
      {byLength(goal.needed).map(([length, words]) => {
        const left = words.filter(({ word }) => !have.has(word)).length;
        const ring = {
          'aria-label': t`${plural(length, { one: '# letter', other: '# letters' })}: ${left} left`,
          'data-star': isStar(puzzle, goal, words[0]?.word ?? '') || undefined,
          style: { '--share': 1 - left / words.length },
          children: (
            <>
              <b>{length}</b>
              {left > 0 ? t`${left} left` : <Icon name="tick" size={15} />}
            </>
          ),
        };
        const isWished = wished === length;
        return canChoose && left > 0 ? (
          <button
            key={length}
            type="button"
            aria-pressed={isWished}
            onClick={() => wishFor(isWished ? {} : { length })}
            {...ring}
          />
        ) : (
          <span key={length} role="img" {...ring} />
        );
      })}
    </div>
  );
}
