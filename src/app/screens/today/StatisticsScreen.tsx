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
import { addDays } from '../../../core/game/calendar.ts';
import { dailyId, type DailyResults } from '../../../core/game/daily.ts';
import type { Best } from '../../../core/game/records.ts';
import { isComplete, shareOfGoal, statisticsOf } from '../../../core/game/statistics.ts';
import { describeCategory } from '../../parts/categories.ts';
import { formatDate } from '../../parts/dates.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { Screen } from '../../parts/Screen.tsx';
import { useRecords } from '../../parts/use-records.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { RESULTS } from '../../shelf/play-kinds.ts';
import { TODAY } from '../../store/routes.ts';
import { Habits } from '../coach/Habits.tsx';
import { useDailyLanguage } from './DailyLanguage.tsx';
import { daysFrom, describeCount } from './days.ts';

const CHART_DAYS = 14;

function Chart({ results, today }: { results: DailyResults; today: string }) {
  const language = useDailyLanguage();
  return (
    <section className="card stack">
      <div>
        <h2>{t`The last two weeks`}</h2>
        <p className="soft">{t`How much of each daily board you found`}</p>
      </div>
      <ol className="chart">
        {daysFrom(addDays(today, 1 - CHART_DAYS), CHART_DAYS).map((date) => {
          const [day, result] = [formatDate(date), results[dailyId(date, 'board', language)]];
          const text = result?.total ? t`${day}: ${{ count: describeCount(result) }}` : t`${day}: not played`;
          return (
            <li key={date} title={text} data-done={isComplete(result) || undefined}>
              <span className="unseen">{text}</span>
              <i style={{ '--share': shareOfGoal(result) }} />
              <small aria-hidden translate="no">
                {formatDate(date, { weekday: 'narrow' })}
              </small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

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
  const { today, records } = useGame((state) => state.player);
  const months = useRecords(RESULTS);
  const results = Object.fromEntries(months?.flatMap(({ value }) => Object.entries(value)) ?? []);
  const { daysFinished, streak, bestStreak, words, longest, rarest } = statisticsOf(records, results, today);
  const figures = [
    [fire, 'amber', t`Streak`, streak],
    [trophy, 'sand', t`Best streak`, bestStreak],
    [star, 'green', t`Days finished`, daysFinished],
    [boot, 'teal', t`Words found`, words],
    [ruler, 'blue', t`Longest word`, longest || '–'],
    [gem, 'violet', t`Rarest word`, rarest || '–'],
  ] as const;

  return (
    <Screen title={t`Me`} back={TODAY}>
      {months && (
        <>
          <dl className="achievements">
            {figures.map(([picture, wash, name, value]) => (
              <div key={name} className="card" data-wash={wash} data-type={typeof value}>
                <dt>
                  <Emoji src={picture} />
                  {name}
                </dt>
                <dd translate="no">
                  {typeof value === 'number' ? value.toLocaleString(i18n.locale) : value}
                </dd>
              </div>
            ))}
          </dl>
          <div className="cards statistics">
            <Chart results={results} today={today} />
            <Habits />
            <BestRounds bests={records.bests} />
          </div>
        </>
      )}
    </Screen>
  );
}
