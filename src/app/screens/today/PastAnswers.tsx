import { useState } from 'react';
import { DAILY_KINDS, type DailyKind } from '../../../core/game/daily.ts';
import { wordsOf, type Game } from '../../../core/game/game.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import { createGoal, isFinished, type Goal } from '../../../core/game/standing.ts';
import { loadDaily } from '../../store/daily.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { useLibrary } from '../puzzles/use-library.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { DAILIES } from './DayCards.tsx';

function AnswerSheet({ game, goal }: { game: Game; goal: Goal }) {
  const have = wordsOf(game.found);
  const words = goal.needed.toSorted((a, b) => b.word.length - a.word.length);
  const drawn = rulesOfPlay(game.puzzle).listed ? words : words.slice(0, 1);
  return (
    <div className="past-answers">
      <Thumbnail puzzle={game.puzzle} paths={drawn.map(({ path }) => path)} label={game.puzzle.title} />
      <ul>
        {words.map(({ word, spelling }) => (
          <li key={word} data-found={have.has(word) || undefined}>
            {spelling}
            {have.has(word) && <span className="unseen">, found</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each puzzle's answers are asked for apart, since seeing them counts as Solve. */
export function PastAnswers({ date, title }: { date: string; title: string }) {
  const { core, actions } = useGameStore();
  const { markSolved } = useLibrary();
  const [shown, setShown] = useState<{ kind: DailyKind; game: Game; goal: Goal } | null>(null);
  const loading = useTask();

  const show = (kind: DailyKind) =>
    loading.start(async (options) => {
      const game = await loadDaily(core, date, kind, options);
      const solution = await actions.run('solve', { puzzle: game.puzzle, ownList: null }, options);
      const goal = createGoal(solution, core.get().player.settings.familyFilter);
      if (!isFinished(goal, game.found)) markSolved(game.id);
      setShown({ kind, game, goal });
    });

  return (
    <details>
      <summary>{title}</summary>
      <div className="stack">
        <div className="row">
          {DAILY_KINDS.map((kind) => (
            <button
              key={kind}
              type="button"
              className="button small"
              aria-label={`Answers to the ${DAILIES[kind].name.toLowerCase()}`}
              aria-pressed={shown?.kind === kind}
              onClick={() => show(kind)}
            >
              {DAILIES[kind].name}
            </button>
          ))}
        </div>
        <JobProgress label="Getting the answers" job={loading} />
        {shown ? (
          <AnswerSheet {...shown} />
        ) : (
          <p className="soft">Seeing the answers to a puzzle that you have not finished counts as help.</p>
        )}
      </div>
    </details>
  );
}
