import './statistics.css';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import fire from 'emoji:fire';
import gem from 'emoji:gem-stone';
import star from 'emoji:glowing-star';
import boot from 'emoji:hiking-boot';
import medal from 'emoji:sports-medal';
import ruler from 'emoji:straight-ruler';
import trophy from 'emoji:trophy';
import type { Best } from '../../../core/game/records.ts';
import { describeCategory } from '../../parts/categories.ts';
import { formatDate } from '../../parts/dates.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { Screen } from '../../parts/Screen.tsx';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { readProgress } from '../../store/progress.ts';
import { TODAY } from '../../store/routes.ts';
import { Badges, Chart, History } from '../me/Progress.tsx';
import { Habits } from '../coach/Habits.tsx';

function BestRounds({ bests }: { bests: readonly Best[] }) {
  const { navigate } = useActions();
  return (
    <section className="card stack">
      <h2>{t`Best rounds`}</h2>
      {bests.length === 0 ? (
        <div className="row spread">
          <p className="soft">{t`Play against the clock, and your best scores appear here.`}</p>
          <button type="button" className="button" onClick={() => navigate({ name: 'new' })}>
            {t`Play a round`}
          </button>
        </div>
      ) : (
        <ul className="bests stack">
          {bests
            .toSorted((a, b) => b.score - a.score)
            .map(({ category, score, assisted, date }, i) => (
              <li key={i}>
                <Emoji src={medal} size={2} />
                <span>
                  <bdi>{describeCategory(category)}</bdi>
                  <span className="soft" translate="no">
                    {assisted ? t`${{ day: formatDate(date) }}, with help` : formatDate(date)}
                  </span>
                </span>
                <b>{plural(score, { one: '# point', other: '# points' })}</b>
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}

export default function StatisticsScreen() {
  const { core } = useGameStore();
  const player = useGame((state) => state.player);
  const { output: progress, error } = useTask(() => readProgress(core), player.records);
  if (!progress)
    return (
      <Screen title={t`Me`} back={TODAY}>
        {error && <p role="alert">{error}</p>}
      </Screen>
    );
  const { history, achievements, awards } = progress;
  const { daysFinished, streak, bestStreak, words, longest, rarest } = achievements;
  const figures = [
    [fire, 'amber', t`Streak`, streak],
    [trophy, 'sand', t`Best streak`, bestStreak],
    [star, 'green', t`Days finished`, daysFinished],
    [boot, 'teal', t`Words found`, words],
    [ruler, 'blue', t`Longest word on a board`, longest || '–'],
    [gem, 'violet', t`Rarest word on a board`, rarest || '–'],
  ] as const;

  return (
    <Screen title={t`Me`} back={TODAY}>
      <dl className="achievements">
        {figures.map(([picture, wash, name, value]) => (
          <div key={name} className="card" data-wash={wash} data-type={typeof value}>
            <dt>
              <Emoji src={picture} />
              {name}
            </dt>
            <dd translate="no">{typeof value === 'number' ? value.toLocaleString(i18n.locale) : value}</dd>
          </div>
        ))}
      </dl>
      <div className="cards statistics">
        <Chart history={history} />
        <History history={history} />
        <Habits />
        <BestRounds bests={player.records.bests} />
      </div>
      <Badges achievements={achievements} awards={awards} />
    </Screen>
  );
}
