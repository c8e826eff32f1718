import { useState } from 'react';
import { calendarDate } from '../../../../core/game/calendar.ts';
import { countsForStreak, dailyDateOf } from '../../../../core/game/daily.ts';
import { isUnderway } from '../../../../core/game/round.ts';
import { selectStanding } from '../../../store/selectors.ts';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { useInterval } from '../../../parts/use-interval.ts';
import { useTask } from '../../../parts/use-task.ts';
import { useActions, useGame, useGameStore } from '../../../parts/use-store.ts';
import { LanguageOffer } from '../../today/DailyLanguage.tsx';

const DATE_CHECK_MS = 5_000;

/** Says that the day has changed, even in a tab that was left open. */
export function NewDay() {
  const { openDaily, greet, checkDate } = useActions();
  const today = useGame((state) => state.player.today);
  const isNews = useGame(
    ({ player, play: { game } }) =>
      player.today > player.greetedOn &&
      !player.records.dailies.includes(player.today) &&
      dailyDateOf(game) !== player.today &&
      !isUnderway(game.round),
  );
  const opening = useTask();
  useInterval(checkDate, DATE_CHECK_MS);
  return (
    <div className="new-day" aria-live="polite">
      {isNews && (
        <div className="callout with-action">
          <strong>A new day, a new board.</strong>
          <button
            type="button"
            className="button small primary"
            onClick={() => opening.start((options) => openDaily(today, 'board', options))}
          >
            Play it
          </button>
          <button type="button" className="button small quiet" onClick={greet}>
            Later
          </button>
        </div>
      )}
      <LanguageOffer />
      <JobProgress label="Getting the board" job={opening} />
    </div>
  );
}

export function PastDay() {
  const { platform } = useGameStore().core;
  const text = useGame(({ play, player: { today } }) => {
    const date = dailyDateOf(play.game);
    if (date === null || date >= today || selectStanding({ play }).finished) return null;
    const openedOn = calendarDate(play.openedAt, platform.minutesAheadOfUtc());
    return countsForStreak(date, today, openedOn)
      ? 'You opened this before midnight, so it still counts for its day.'
      : 'This is a past day’s puzzle. It no longer counts for the streak.';
  });
  // On a phone it leads until a word is found, and then gives the words its room.
  const found = useGame(({ play }) => play.game.found.length);
  const [foundAtFirst] = useState(found);
  return text && <p className={found > foundAtFirst ? 'description after-words' : 'description'}>{text}</p>;
}
