import { t } from '@lingui/core/macro';
import { DAILY_KINDS, type DailyKind } from '../../../core/game/daily.ts';
import { wordsOf } from '../../../core/game/game.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import { createGoal } from '../../../core/game/standing.ts';
import { isComplete } from '../../../core/game/statistics.ts';
import { dailyName } from '../../messages/names.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { monthOf, RESULTS } from '../../shelf/play-kinds.ts';
import type { Core } from '../../store/core.ts';
import { loadDaily } from '../../store/daily.ts';
import { markSolved } from '../../store/games.ts';
import type { JobOptions } from '../../store/store.ts';

/** The day is marked before its answers are shown, and only if they will be. */
async function reveal(core: Core, date: string, kind: DailyKind, options: JobOptions) {
  const game = await loadDaily(core, date, kind, options);
  const solution = await core.platform.run('solve', { puzzle: game.puzzle, ownList: null }, options);
  options.signal?.throwIfAborted();
  if (!isComplete(core.shelf.peek(RESULTS, monthOf(date))?.value[game.id])) await markSolved(core, game);
  const { needed } = createGoal(solution, core.get().player.settings.familyFilter);
  const words = needed.toSorted((a, b) => b.word.length - a.word.length);
  return { kind, puzzle: game.puzzle, words, have: wordsOf(game.found) };
}

type Answers = Awaited<ReturnType<typeof reveal>>;

function AnswerSheet({ puzzle, words, have }: Answers) {
  const drawn = rulesOfPlay(puzzle).listed ? words : words.slice(0, 1);
  return (
    <div className="past-answers" translate="no">
      <Thumbnail puzzle={puzzle} paths={drawn.map(({ path }) => path)} label={puzzle.title} />
      <ul className="row">
        {words.map(({ word, spelling }) => (
          <li key={word} data-found={have.has(word) || undefined}>
            {spelling} {have.has(word) && <span className="unseen">{t`(found)`}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each puzzle's answers are asked for separately, since seeing them counts as Solve. */
export function PastAnswers({ date }: { date: string }) {
  const { core } = useGameStore();
  const answers = useTask<Answers>();
  return (
    <details className="card">
      <summary>{t`See the answers`}</summary>
      <div className="stack">
        <p className="soft">
          {t`If you have not finished a puzzle, seeing its answers marks it as played with help, and words that you trace afterwards count for nothing.`}
        </p>
        <div className="row">
          {DAILY_KINDS.map((kind) => (
            <button
              key={kind}
              type="button"
              className="button small"
              aria-label={t`Answers: ${{ puzzle: dailyName(kind) }}`}
              aria-pressed={answers.output?.kind === kind}
              onClick={() => answers.start((options) => reveal(core, date, kind, options))}
            >
              {dailyName(kind)}
            </button>
          ))}
        </div>
        <JobProgress label={t`Getting the answers`} job={answers} />
        {answers.output && <AnswerSheet {...answers.output} />}
      </div>
    </details>
  );
}
