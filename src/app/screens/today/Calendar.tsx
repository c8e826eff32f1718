import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { addDays } from '../../../core/game/calendar.ts';
import { DAILY_KINDS, dailyId } from '../../../core/game/daily.ts';
import type { Records } from '../../../core/game/records.ts';
import { isComplete } from '../../../core/game/statistics.ts';
import { formatDate } from '../../parts/dates.ts';
import { useDailyLanguage } from './DailyLanguage.tsx';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const KEY_DAYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const monthOf = (date: string) => `${date.slice(0, 7)}-01`;

const takeFocus = (button: HTMLElement | null): void => button?.focus();

interface Props {
  readonly first: string;
  readonly today: string;
  readonly chosen: string;
  readonly records: Records;
  readonly onChoose: (date: string) => void;
}

/** A month of days to play. It is one tab stop, and the arrows move within it. */
export function Calendar({ first, today, chosen, records, onChoose }: Props) {
  const [cursor, setCursor] = useState({ date: chosen, byKey: false });
  const language = useDailyLanguage();
  const month = monthOf(cursor.date);
  const days = Array.from({ length: 31 }, (_, i) => addDays(month, i)).filter(
    (day) => monthOf(day) === month,
  );
  const isOpen = (date: string) => date >= first && date <= today;

  const step = (name: string, date: string, Icon: typeof ChevronLeft) => (
    <button
      type="button"
      className="button small quiet icon"
      aria-label={name}
      aria-disabled={!isOpen(date)}
      onClick={() => isOpen(date) && setCursor({ date, byKey: false })}
    >
      <Icon size={18} />
    </button>
  );

  return (
    <section className="calendar" aria-label="Past days">
      <div className="row spread">
        {step('Earlier month', addDays(month, -1), ChevronLeft)}
        <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
        {step('Later month', monthOf(addDays(month, 31)), ChevronRight)}
      </div>
      <div className="calendar-days" style={{ '--starts-on': new Date(month).getUTCDay() || 7 }}>
        {WEEKDAYS.map((day) => (
          <span key={day} className="soft" aria-hidden>
            {day}
          </span>
        ))}
        {days.map((date) => {
          const results = DAILY_KINDS.map((kind) => records.results[dailyId(date, kind, language)]);
          const states = results.map((result) =>
            isComplete(result) ? 'finished' : result?.found ? 'begun' : 'new',
          );
          const counts = (['finished', 'begun'] as const).flatMap((state) => {
            const { length } = states.filter((each) => each === state);
            return length > 0 ? `${length} ${state}` : [];
          });
          const inStreak = records.dailies.includes(date);
          return (
            <button
              key={date}
              ref={cursor.byKey && date === cursor.date ? takeFocus : undefined}
              type="button"
              tabIndex={date === cursor.date ? 0 : -1}
              disabled={!isOpen(date)}
              aria-label={[
                formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' }),
                ...counts,
                ...(inStreak ? ['played on the day'] : []),
              ].join(', ')}
              aria-pressed={date === chosen}
              aria-current={date === today ? 'date' : undefined}
              data-streak={inStreak || undefined}
              onClick={() => {
                setCursor({ date, byKey: false });
                onChoose(date);
              }}
              onKeyDown={(event) => {
                const next = addDays(date, KEY_DAYS[event.key] ?? 0);
                if (next === date) return;
                event.preventDefault();
                if (isOpen(next)) setCursor({ date: next, byKey: true });
              }}
            >
              {Number(date.slice(8))}
              <span className="day-dots">
                {isOpen(date) && states.map((state, i) => <i key={i} data-state={state} />)}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
