import './tomorrow.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatReminder } from '../../../core/game/reminder.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { formatRoute, TODAY } from '../../store/routes.ts';

/** Folded away until it is wanted. The page itself never sends a notification. */
export function Reminder() {
  const { platform } = useGameStore().core;
  const [time, setTime] = useState('08:00');
  const [savedTime, setSavedTime] = useState<string | null>(null);

  function save(): void {
    const link = location.origin + location.pathname + formatRoute(TODAY);
    const reminder = { time, link, title: t`Today’s Wordtrail` };
    const text = formatReminder(reminder, platform.now(), platform.minutesAheadOfUtc());
    platform.download('wordtrail-reminder.ics', new Blob([text], { type: 'text/calendar' }));
    setSavedTime(time);
  }

  return (
    <details className="reminder">
      <summary>{t`Set a daily reminder`}</summary>
      <div className="row">
        <input
          type="time"
          aria-label={t`Time of day`}
          value={time}
          onChange={({ target }) => setTime(target.value)}
        />
        <button type="button" className="button small" disabled={time === ''} onClick={save}>
          {t`Add to calendar`}
        </button>
      </div>
      <p className="soft" aria-live="polite">
        {time === savedTime && t`Open the downloaded file to add it. You can remove it in your calendar.`}
      </p>
    </details>
  );
}
