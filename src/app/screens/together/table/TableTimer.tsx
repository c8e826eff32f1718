import { useCallback, useEffect, useRef, useState } from 'react';
import { formatClock } from '../../../../core/game/round.ts';
import { rowsOf } from '../../../../core/puzzle/grid.ts';
import { formatTile } from '../../../../core/puzzle/tile.ts';
import { msLeftAt, pauseTimer, resumeTimer, startTimer, type Table } from '../../../../together/table.ts';
import { Thumbnail } from '../../../parts/board/Thumbnail.tsx';
import { playTones, wakeSound, type Tone } from '../../play/effects/sound.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { ignoreSecondTap } from '../../../parts/second-tap.ts';
import { useInterval } from '../../../parts/use-interval.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';
import { useTogether } from '../use-together.ts';
import { BoardEntry } from './BoardEntry.tsx';
import { DoesThisCount } from './DoesThisCount.tsx';
import { Standings } from './Standings.tsx';
import { useWakeLock } from './use-wake-lock.ts';

const REDRAW_MS = 200;
const LAST_SECONDS = 10;

const PIP: Tone[] = [{ note: 3, volume: 0.25 }];
const GO: Tone[] = [{ note: 15, length: 0.6, volume: 0.3 }];
const BUZZER: Tone[] = [0, 0.45, 0.9].flatMap((at, i) =>
  [-12, -11].map((note) => ({ note, at, length: i === 2 ? 1.8 : 0.6, shape: 'sawtooth', volume: 0.3 })),
);

/** Sounds each second that matters as it comes, and none that a reload finds already past. */
function useTimerSounds(left: number | null, seconds: number): void {
  const { sound, vibration } = useGame((state) => state.player.settings);
  const before = useRef(left);
  useEffect(() => {
    if (left === before.current) return;
    before.current = left;
    if (left === null) return;
    if (left === 0 && vibration && 'vibrate' in navigator) navigator.vibrate([300, 150, 300, 150, 800]);
    if (sound && (left >= seconds || left <= 5)) playTones(left === 0 ? BUZZER : left === seconds ? GO : PIP);
  }, [left, seconds, sound, vibration]);
}

export function TableTimer({ table, onNewGame }: { table: Table; onNewGame: () => void }) {
  const { now } = useActions();
  const { update } = useTogether().tables;
  const { stage, puzzle, seconds, pausedAt, past, way } = table;
  const [time, setTime] = useState(now);
  const [entering, setEntering] = useState(false);
  const left = stage === 'timing' ? Math.ceil(msLeftAt(table, time) / 1000) : null;
  const running = left !== null && left > 0 && pausedAt === null;
  useInterval(
    useCallback(() => setTime(now()), [now]),
    running ? REDRAW_MS : null,
  );
  useWakeLock(running);
  useTimerSounds(left, seconds);

  const countdown = left !== null && left > seconds ? left - seconds : null;
  const showsBoard = running && countdown === null;
  const notice = left === null ? null : left === 0 ? 'Pencils down!' : running ? countdown : 'Paused';
  const letters = puzzle && rowsOf(puzzle.grid).map((row) => row.map(formatTile).join(' '));
  const [action, step] =
    left === null
      ? ['Start', startTimer]
      : left === 0
        ? ['Score the round', (ended: Table): Table => ({ ...ended, stage: 'lists' })]
        : running
          ? ['Pause', pauseTimer]
          : ['Resume', resumeTimer];

  return (
    <Dialog title={`Round ${past.length + 1}`}>
      <div className="table-stage" data-board={way === 'screen' || undefined}>
        <p
          className="table-clock"
          role="timer"
          data-urgent={(left !== null && left <= LAST_SECONDS) || undefined}
        >
          {formatClock(Math.min(left ?? seconds, seconds))}
        </p>
        <div className="table-board">
          {way === 'screen' && puzzle && (
            <Thumbnail
              puzzle={puzzle}
              covered={!showsBoard}
              label={showsBoard ? `The board: ${letters?.join('; ')}` : 'The board, covered'}
            />
          )}
          <div className="table-notice" aria-live="assertive">
            {notice !== null && (
              <strong key={notice} data-count={typeof notice === 'number' || undefined}>
                {notice}
              </strong>
            )}
          </div>
          {left === null && (
            <div className="table-notice">
              <div className="stack">
                <p>
                  {way === 'real'
                    ? 'Shake the dice, and lift the lid when the countdown ends.'
                    : 'Pencils ready?'}
                </p>
                <Standings table={table} />
              </div>
            </div>
          )}
        </div>
        <div className="row table-controls">
          <button
            type="button"
            className={running ? 'button' : 'button primary go'}
            data-autofocus
            onClick={() => {
              ignoreSecondTap();
              wakeSound();
              update(step);
              setTime(now());
            }}
          >
            {action}
          </button>
          {left !== null && left > 0 && !running && (
            <button
              type="button"
              className="button"
              onClick={() => update((held) => ({ ...held, stage: 'lists' }))}
            >
              End round
            </button>
          )}
          {way === 'real' && (
            <button type="button" className="button" onClick={() => setEntering(true)}>
              {puzzle ? 'Change the board' : 'Enter the board'}
            </button>
          )}
          <DoesThisCount table={table} puzzle={way === 'real' || showsBoard || left === 0 ? puzzle : null} />
          {left === null && (
            <button type="button" className="button quiet" onClick={onNewGame}>
              Start over
            </button>
          )}
        </div>
      </div>
      {entering && <BoardEntry table={table} onDone={() => setEntering(false)} />}
    </Dialog>
  );
}
