import './today.css';
import { Check, ChevronRight, Grid3x3, Puzzle, TextSearch } from 'lucide-react';
import { DAILY_KINDS, dailyId, type DailyKind } from '../../game/daily.ts';
import type { DailyResult, Records } from '../../game/records.ts';
import { isComplete, shareOfGoal } from '../../game/statistics.ts';
import { JobProgress } from '../parts/JobProgress.tsx';
import { useTask } from '../parts/use-task.ts';
import { useActions } from '../store.ts';
import { useDailyLanguage } from './DailyLanguage.tsx';

export const DAILIES = {
  board: { name: 'Daily board', about: 'Find every word, and the long one', Icon: Grid3x3 },
  search: { name: 'Word search', about: 'A new theme each day', Icon: TextSearch },
  mosaic: { name: 'Mosaic', about: 'One clue, and every letter used', Icon: Puzzle },
};

function describeProgress(kind: DailyKind, result: DailyResult | undefined): string {
  if (!result?.total) return DAILIES[kind].about;
  const help = result.assisted ? ', with help' : '';
  return isComplete(result) ? `Finished${help}` : `${result.found} of ${result.total} words${help}`;
}

interface Props {
  readonly date: string;
  readonly results: Records['results'];
  readonly kinds?: readonly DailyKind[];
}

/** A day's puzzles, each with its progress. */
export function DayCards({ date, results, kinds = DAILY_KINDS }: Props) {
  const { openDaily } = useActions();
  const language = useDailyLanguage();
  const opening = useTask();
  return (
    <div className="day-cards">
      {kinds.map((kind) => {
        const { name, Icon } = DAILIES[kind];
        const result = results[dailyId(date, kind, language)];
        const End = isComplete(result) ? Check : ChevronRight;
        return (
          <button
            key={kind}
            type="button"
            className="day-card"
            data-kind={kind}
            data-done={isComplete(result) || undefined}
            onClick={() => opening.start((options) => openDaily(date, kind, options))}
          >
            <Icon size={26} className="day-card-icon" />
            <span>
              <strong>{name}</strong> <span className="soft">{describeProgress(kind, result)}</span>
              {Boolean(result?.found) && !isComplete(result) && (
                <progress aria-hidden value={shareOfGoal(result)} />
              )}
            </span>
            <End size={22} />
          </button>
        );
      })}
      <JobProgress label="Getting the puzzle" job={opening} />
    </div>
  );
}
