import './results.css';
import { bestFor } from '../../../../core/game/records.ts';
import { standingOf } from '../../../../core/game/standing.ts';
import { plural } from '../../../../core/puzzle/plural.ts';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { selectGoal } from '../../../store/selectors.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { useTask } from '../../../parts/use-task.ts';
import { ChallengeButton } from '../../together/ChallengeButton.tsx';
import { describeCategory } from '../../../parts/categories.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

const MISSED_SHOWN = 8;

const bestFirst = (answers: readonly Answer[]) =>
  answers.toSorted((a, b) => b.score - a.score || b.word.length - a.word.length);

function ReplayButtons({ title, answers }: { title: string; answers: readonly Answer[] }) {
  const { showDialog, replay } = useActions();
  if (answers.length === 0) return null;
  return (
    <section className="stack">
      <h3>{title}</h3>
      <div className="row">
        {answers.map((answer) => (
          <button
            key={answer.word}
            type="button"
            className="button"
            onClick={() => {
              showDialog(null);
              replay([answer]);
            }}
          >
            {answer.spelling} <span className="soft">{answer.score}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export default function RoundDialog() {
  const { showDialog, roll, solveAgain } = useActions();
  const { puzzle, found, round } = useGame((state) => state.play.game);
  const goal = useGame(selectGoal);
  const records = useGame((state) => state.player.records);
  const board = useGame((state) => state.player.settings.board);
  const failure = useGame((state) => state.play.failure);
  const rolling = useTask();
  if (!round?.result) return null;

  const { score, words, assisted } = round.result;
  const inTime = found.filter(({ word }) => words.includes(word));
  const standing = standingOf(puzzle, goal, inTime);
  const bonus = standing.found.length - standing.goalFound;
  const best = bestFor(records, round.category, assisted)?.score ?? 0;
  const record =
    best === 0 ? 'No score yet' : (score ?? 0) >= best ? 'Your personal best' : `Your best is ${best}`;

  const { category, seconds } = round;
  const again = typeof category === 'string' ? { ...board, clock: Math.ceil(seconds / 60) } : category;

  const footer = (
    <>
      <button type="button" className="button" onClick={() => showDialog(null)}>
        Keep playing
      </button>
      <button
        type="button"
        className="button primary"
        onClick={() => rolling.start((options) => roll(again, options))}
      >
        Another round
      </button>
    </>
  );

  if (score === null || goal === null) {
    return (
      <Dialog title="Round over" footer={footer}>
        <div className="round-score" tabIndex={-1} data-autofocus>
          <strong>{plural(words.length, 'word')}</strong>
          <p role="status">{failure ?? 'They will be scored as soon as the dictionary arrives.'}</p>
          {failure && (
            <button type="button" className="button small" onClick={solveAgain}>
              Try again
            </button>
          )}
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title={standing.finished ? 'All found!' : 'Round over'} footer={footer}>
      <div className="round-score" tabIndex={-1} data-autofocus>
        <strong>{plural(score, 'point')}</strong>
        <p>
          <b>{standing.rank.name}</b>: {standing.goalFound} of {plural(standing.goalTotal, 'word')}
          {bonus > 0 && `, and ${plural(bonus, 'bonus word')}`}
        </p>
        <p className="soft">
          {record} for {describeCategory(category)}
          {assisted && ', with help'}.
        </p>
      </div>
      <ChallengeButton />
      <ReplayButtons title="Your best word" answers={bestFirst(standing.found).slice(0, 1)} />
      <ReplayButtons
        title="The best that you missed"
        answers={bestFirst(goal.needed.filter(({ word }) => !words.includes(word))).slice(0, MISSED_SHOWN)}
      />
      <JobProgress label="Finding a board" job={rolling} />
    </Dialog>
  );
}
