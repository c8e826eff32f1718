import type { Goal, Standing } from '../../../../core/game/standing.ts';
import { plural } from '../../../../core/puzzle/plural.ts';
import { selectGoal, selectRules, selectStanding } from '../../../store/selectors.ts';
import { useUpright } from '../use-upright.ts';
import { useGame } from '../../../parts/use-store.ts';
import { MainFigure, SideFigure } from './Figures.tsx';
import { LengthHint } from './LengthHint.tsx';

function describeProgress(
  goal: Goal,
  { found, goalFound, goalTotal, rank }: Standing,
  withRank: boolean,
): string {
  const bonus = found.length - goalFound;
  const kind = goal.answers.size > goalTotal ? 'common word' : 'word';
  const extra = withRank ? goalFound > 0 && rank.name : bonus > 0 && `${bonus} bonus`;
  return `${goalFound} of ${plural(goalTotal, kind)}${extra ? ` · ${extra}` : ''}`;
}

/** On a phone the figures stand above the board, where no hand hides them, and this is only the progress. */
export function Scoreboard() {
  const upright = useUpright();
  const standing = useGame(selectStanding);
  const goal = useGame(selectGoal);
  const failed = useGame((state) => state.play.failure !== null);
  const listed = useGame((state) => selectRules(state).listed);
  const offersHints =
    useGame((state) => !state.play.showing.answers && selectRules(state).wordsPerHint === null) &&
    !standing.finished;

  return (
    <div className="scoreboard" data-slim={(upright && listed) || undefined}>
      {!upright && <MainFigure />}
      {!upright && <SideFigure />}
      <progress
        aria-label="Words found"
        value={goal ? standing.goalFound : 0}
        max={Math.max(1, standing.goalTotal)}
      />
      <div className="row spread">
        {!listed && !failed && (
          <p className="soft">
            {goal ? describeProgress(goal, standing, upright) : 'Loading the dictionary…'}
          </p>
        )}
        {listed && offersHints && !upright && <p className="soft">Choose a word for a hint.</p>}
        {!listed && offersHints && goal && goal.needed.length > 0 && (
          <LengthHint goal={goal} standing={standing} />
        )}
      </div>
    </div>
  );
}
