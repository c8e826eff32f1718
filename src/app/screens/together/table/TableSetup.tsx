import { X } from 'lucide-react';
import { useState } from 'react';
import { MAX_PLAYERS } from '../../../../together/matches.ts';
import { MAX_NAME_LENGTH, seatNames, tidyName } from '../../../../together/names.ts';
import { championOf, type Table } from '../../../../together/table.ts';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { Segments } from '../../../parts/Segments.tsx';
import { Select } from '../../../parts/Select.tsx';
import { useTask } from '../../../parts/use-task.ts';
import { BoardOptions, useBoardOptions } from '../BoardOptions.tsx';
import { FormDialog } from '../FormDialog.tsx';
import { useTogether } from '../use-together.ts';
import { listNames } from '../wording.ts';

const LEAST_PLAYERS = 2;
const TARGETS = [10, 25, 50, 100, 200].map((points) => [points, `${points} points`] as const);

const WAYS = [
  ['screen', 'On paper'],
  ['real', 'Real dice'],
  ['pass', 'Pass it round'],
] as const;

const WAY_HELP = {
  screen: 'The board fills this screen, and everyone writes a list.',
  real: 'Shake your own set. This keeps the time, and checks the lists.',
  pass: 'No paper: each traces words on this screen in turn.',
};

export function TableSetup({ earlier, onBack }: { earlier: Table | null; onBack: () => void }) {
  const { tables } = useTogether();
  const [names, setNames] = useState(earlier?.names ?? ['', '']);
  const [added, setAdded] = useState(false);
  const [way, setWay] = useState(earlier?.way ?? 'screen');
  const [target, setTarget] = useState(earlier?.target ?? 50);
  const [options, setOptions] = useBoardOptions(earlier);
  const rolling = useTask();
  const seated = seatNames(names);
  const renamed = seated.filter((name, seat) => name !== tidyName(names[seat] ?? ''));

  const isUnfinished = earlier !== null && championOf(earlier) === undefined && earlier.past.length > 0;

  function start(): void {
    rolling.start((job) => tables.begin({ ...options, names: seated, way, target }, job));
  }

  return (
    <FormDialog
      title="At the table"
      action={isUnfinished ? 'Begin afresh' : 'Begin'}
      onSubmit={start}
      otherButtons={
        earlier && (
          <button type="button" className="button" onClick={onBack}>
            Back to the last game
          </button>
        )
      }
    >
      {isUnfinished && <p className="callout">The last game is not over. A new one wipes out its totals.</p>}
      <div className="field" role="group" aria-label="Players">
        <span className="field-label">Who is playing?</span>
        <div className="seats">
          {names.map((name, seat) => (
            <div key={seat} className="seat">
              <input
                type="text"
                aria-label={`Player ${seat + 1}`}
                placeholder={`Player ${seat + 1}`}
                value={name}
                maxLength={MAX_NAME_LENGTH}
                autoComplete="off"
                spellCheck={false}
                enterKeyHint="next"
                data-autofocus={seat === 0 || undefined}
                // oxlint-disable-next-line jsx-a11y/no-autofocus -- it was asked for, by Add a player
                autoFocus={added}
                onChange={({ target: field }) => setNames(names.with(seat, field.value))}
                onKeyDown={(event) => {
                  const next = event.currentTarget.parentElement?.nextElementSibling;
                  if (event.key !== 'Enter' || !(next instanceof HTMLElement)) return;
                  event.preventDefault();
                  (next.querySelector('input') ?? next).focus();
                }}
              />
              {names.length > LEAST_PLAYERS && (
                <button
                  type="button"
                  className="button quiet small icon"
                  aria-label={`Remove player ${seat + 1}`}
                  onClick={() => setNames(names.toSpliced(seat, 1))}
                >
                  <X size={16} />
                </button>
              )}
            </div>
          ))}
          {names.length < MAX_PLAYERS && (
            <button
              type="button"
              className="button"
              onClick={() => {
                setNames([...names, '']);
                setAdded(true);
              }}
            >
              Add a player
            </button>
          )}
        </div>
        <p className="soft" aria-live="polite">
          {renamed.length > 0 && `A blank or repeated name gets a number: ${listNames(renamed)}.`}
        </p>
        {names.length === MAX_PLAYERS && <p className="soft">A table seats {MAX_PLAYERS} players at most.</p>}
      </div>
      <div className="field">
        <Segments label="How" value={way} choices={WAYS} onChange={setWay} />
        <p className="soft">{WAY_HELP[way]}</p>
      </div>
      <BoardOptions value={options} onChange={setOptions} />
      <Select label="Play to" value={target} choices={TARGETS} onChange={setTarget} />
      <JobProgress label="Finding a board" job={rolling} />
    </FormDialog>
  );
}
