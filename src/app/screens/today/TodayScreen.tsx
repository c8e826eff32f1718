import './today.css';
import { Flame } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { addDays } from '../../../core/game/calendar.ts';
import { streakOn } from '../../../core/game/daily.ts';
import type { Records } from '../../../core/game/records.ts';
import { withSavedDailies } from '../../../core/game/statistics.ts';
import { FIRST_DAY } from '../../../core/puzzle/daily-days.ts';
import { LANGUAGE_CHOICES } from '../../parts/choices.ts';
import { formatDate } from '../../parts/dates.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Select } from '../../parts/Select.tsx';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';
import { Calendar } from './Calendar.tsx';
import { useDailyLanguage } from './DailyLanguage.tsx';
import { DayCards } from './DayCards.tsx';
import { PastAnswers } from './PastAnswers.tsx';
import { Statistics } from './Statistics.tsx';

function describeStreak(today: string, { dailies }: Records): string {
  const streak = streakOn(today, dailies);
  if (streak === 0) return 'Find a word in any of the three to start a streak.';
  return `${streak}-day streak. ${dailies.includes(today) ? 'Today counts.' : 'Find a word today to keep it.'}`;
}

export default function TodayDialog() {
  const today = useGame((state) => state.player.today);
  const stored = useGame((state) => state.player.records);
  const language = useDailyLanguage();
  const { changeSettings } = useActions();
  const { games } = useGameStore().core;
  const records = useMemo(() => withSavedDailies(stored, games.list('daily-')), [stored, games]);
  const [past, setPast] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const date = past ?? today;
  const first = [FIRST_DAY, today, ...records.dailies].sort()[0] ?? FIRST_DAY;
  const answered = past ?? addDays(today, -1);

  function choose(chosen: string): void {
    setPast(chosen === today ? null : chosen);
    // On a phone, the day's puzzles are above the calendar and may be out of view.
    heading.current?.focus();
  }

  return (
    <Dialog title="Today" wide>
      <div className="today">
        <section className="stack">
          <div>
            <h3 ref={heading} tabIndex={-1}>
              {formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' })}
            </h3>
            {past === null ? (
              <p className="streak">
                <Flame size={18} /> {describeStreak(today, records)}
              </p>
            ) : (
              <p className="soft">
                A past day no longer counts for the streak.{' '}
                <button type="button" className="link" onClick={() => choose(today)}>
                  Back to today
                </button>
              </p>
            )}
          </div>
          <DayCards date={date} results={records.results} />
          {answered >= first && (
            <PastAnswers
              key={`${answered} ${language}`}
              date={answered}
              title={past === null ? 'Yesterday’s answers' : 'That day’s answers'}
            />
          )}
          <Select
            label="Language of the daily board"
            value={language}
            choices={LANGUAGE_CHOICES}
            onChange={(dailyLanguage) => changeSettings({ dailyLanguage })}
          />
        </section>
        <Calendar first={first} today={today} chosen={date} records={records} onChoose={choose} />
        <Statistics records={records} today={today} />
      </div>
    </Dialog>
  );
}
