import { addDays } from '../../../core/game/calendar.ts';
import { dailyId } from '../../../core/game/daily.ts';
import type { Records } from '../../../core/game/records.ts';
import { isComplete, shareOfGoal, statisticsOf } from '../../../core/game/statistics.ts';
import { formatCount } from '../../../core/puzzle/plural.ts';
import { formatDate } from '../../parts/dates.ts';
import { useDailyLanguage } from './DailyLanguage.tsx';

const CHART_DAYS = 14;

export function Figures({ figures }: { figures: readonly (readonly [name: string, value: string])[] }) {
  return (
    <dl className="tiles">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Chart({ records, today }: { records: Records; today: string }) {
  const language = useDailyLanguage();
  const days = Array.from({ length: CHART_DAYS }, (_, i) => addDays(today, i + 1 - CHART_DAYS));
  return (
    <figure className="chart">
      <ol>
        {days.map((date) => {
          const result = records.results[dailyId(date, 'board', language)];
          const text = `${formatDate(date)}: ${result?.total ? `${result.found} of ${result.total}` : 'not played'}`;
          return (
            <li
              key={date}
              title={text}
              data-done={isComplete(result) || undefined}
              style={{ '--share': shareOfGoal(result) }}
            >
              <span className="unseen">{text}</span>
              <i aria-hidden />
              <small aria-hidden>{formatDate(date, { weekday: 'narrow' })}</small>
            </li>
          );
        })}
      </ol>
      <figcaption className="soft">How much of each daily board you found, over two weeks</figcaption>
    </figure>
  );
}

export function Statistics({ records, today }: { records: Records; today: string }) {
  const { daysFinished, streak, bestStreak, words, longest, rarest } = statisticsOf(records, today);
  return (
    <section className="stack">
      <h3>Statistics</h3>
      <Figures
        figures={[
          ['Days finished', formatCount(daysFinished)],
          ['Streak', formatCount(streak)],
          ['Best streak', formatCount(bestStreak)],
          ['Words found', formatCount(words)],
        ]}
      />
      <Figures
        figures={[
          ['Longest word', longest || '–'],
          ['Rarest word', rarest || '–'],
        ]}
      />
      <Chart records={records} today={today} />
    </section>
  );
}
