import './today.css';
import { Check, ChevronRight, Grid3x3, Puzzle, TextSearch } from 'lucide-react';
import { DAILY_KINDS, dailyId, type DailyKind } from '../../../core/game/daily.ts';
import type { Game } from '../../../core/game/game.ts';
import type { DailyResult, Records } from '../../../core/game/records.ts';
import { isComplete, shareOfGoal } from '../../../core/game/statistics.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { useDailyLanguage } from './DailyLanguage.tsx';

export const DAILIES = {
  board: { name: 'Daily board', about: 'Find every word, and the long one', Icon: Grid3x3 },
  search: { name: 'Word search', about: 'A new theme each day', Icon: TextSearch },
  mosaic: { name: 'Mosaic', about: 'One clue, and every letter used', Icon: Puzzle },
};

function describeProgress(kind: DailyKind, result: DailyResult | undefined, game?: Game): string {
  if (!result?.total) return DAILIES[kind].about;
  const help = result.assisted ? ', with help' : '';
  if (isComplete(result)) return `Finished${help}`;
  // The result outlives a game that was restarted or deleted.
  const isAhead = result.found > (game?.found.length ?? 0);
  return `${isAhead ? 'Best so far: ' : ''}${result.found} of ${result.total} words${help}`;
}

interface Props {
  readonly date: string;
  readonly results: Records['results'];
  readonly kinds?: readonly DailyKind[];
}

/** A day's puzzles, each with its progress. */
export function DayCards({ date, results, kinds = DAILY_KINDS }: Props) {
  const { core, actions } = useGameStore();
  const language = useDailyLanguage();
  const opening = useTask();
  return (
    <div className="day-cards">
      {kinds.map((kind) => {
        const { name, Icon } = DAILIES[kind];
        const id = dailyId(date, kind, language);
        const result = results[id];
        const End = isComplete(result) ? Check : ChevronRight;
        return (
          <button
            key={kind}
            type="button"
            className="day-card"
            data-kind={kind}
            data-done={isComplete(result) || undefined}
            onClick={() => opening.start((options) => actions.openDaily(date, kind, options))}
          >
            <Icon size={26} className="day-card-icon" />
            <span>
              <strong>{name}</strong>{' '}
              <span className="soft">{describeProgress(kind, result, core.games.peek(id)?.game)}</span>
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
