import { t } from '@lingui/core/macro';
import { themeMark } from '../../../core/game/theme-games.ts';
import type { ListedTheme } from '../../../make/themes/theme-file.ts';
import { THEME_WAYS, type ThemeWay } from '../../../make/themes/theme.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Emoji } from '../../parts/Emoji.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useRecords } from '../../parts/use-records.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { GAME, GAMES } from '../../shelf/play-kinds.ts';
import { isComplete, openTheme } from '../../store/themes.ts';
import { useFinished, WAY_PICTURES } from './Themes.tsx';
import { describeProgress, wayName } from './wording.ts';

function Way({ way, mark, onPlay }: { way: ThemeWay; mark: string; onPlay: () => void }) {
  const isDone = useFinished().includes(mark);
  const begun = useRecords(GAME, GAMES.ofTheme(mark))?.find(({ value }) => !isComplete(value))?.value;
  const [wash, about] = {
    easy: ['green', t`Words run across and down`],
    medium: ['amber', t`Diagonals too`],
    hard: ['pink', t`Every direction, with false starts`],
    unlisted: ['violet', t`You are told only the lengths`],
    mosaic: ['blue', t`Words twist to fill the board`],
  }[way];
  // To show a mosaic's progress here would tell the player its theme.
  const progress = way !== 'mosaic' && begun?.game.found.length ? describeProgress(begun) : null;
  return (
    <button
      type="button"
      className="card way"
      data-wash={wash}
      data-autofocus={way === 'easy' || undefined}
      onClick={onPlay}
    >
      <Emoji src={WAY_PICTURES[way]} size={2.25} />
      <span>
        <strong>{wayName(way)}</strong>{' '}
        <span className="soft">{progress ?? (isDone ? t`Finished. Play a fresh grid` : about)}</span>
      </span>
      {isDone && (
        <span className="way-marks">
          <i>
            <Icon name="tick" />
          </i>
        </span>
      )}
    </button>
  );
}

export function WaysDialog({ theme: { id, title }, onClose }: { theme: ListedTheme; onClose: () => void }) {
  const { core } = useGameStore();
  const opening = useTask();
  return (
    <Dialog title={t`Play ${title}`} onClose={onClose}>
      <div className="ways">
        {THEME_WAYS.map((way) => (
          <Way
            key={way}
            way={way}
            mark={themeMark(id, way)}
            onPlay={() => opening.start((options) => openTheme(core, id, way, options))}
          />
        ))}
        <JobProgress label={t`Making your puzzle`} job={opening} />
      </div>
    </Dialog>
  );
}
