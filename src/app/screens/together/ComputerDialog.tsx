import { useState } from 'react';
import { RIVAL_IDS, RIVALS, type RivalId } from '../../../together/rivals.ts';
import { headToHeads, nextRival, type Tally } from '../../../together/tally.ts';
import { Check } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { BoardOptions, CANCEL_LABEL, useBoardOptions } from './BoardOptions.tsx';
import { FormDialog } from './FormDialog.tsx';
import { RIVAL_LOOKS } from './rival-looks.ts';
import { useTally, useTogether } from './use-together.ts';
import { describeHeadToHead } from './wording.ts';

function lastRival({ meetings }: Tally): RivalId {
  const last = meetings.findLast(({ against, results }) => against === 'computer' && results.length > 0);
  return RIVAL_IDS.find((id) => RIVALS[id].name === last?.results[0]?.name) ?? 'squirrel';
}

export function ComputerSetup() {
  const { matches } = useTogether();
  const tally = useTally();
  const suggested = nextRival(tally, lastRival(tally));
  const [rival, setRival] = useState(suggested ?? lastRival(tally));
  const [options, setOptions] = useBoardOptions();
  const [cancel, setCancel] = useState(true);
  const rolling = useTask();
  const records = headToHeads(tally, 'computer');

  function start(): void {
    const { dice, language, seconds } = options;
    rolling.start((job) =>
      matches.playComputer(rival, { dice, language, quality: 'rich' }, seconds, cancel, job),
    );
  }

  return (
    <FormDialog title="Play the computer" action="Start" onSubmit={start}>
      <div className="together-ways" role="radiogroup" aria-label="Rival">
        {RIVAL_IDS.map((id) => {
          const { Icon, about } = RIVAL_LOOKS[id];
          const record = records.find(({ name }) => name === RIVALS[id].name);
          const note = record ? describeHeadToHead(record) : id === suggested && 'try this one next';
          return (
            <label key={id} className="together-way">
              <Icon size={28} />
              <span>
                <strong>{RIVALS[id].name}</strong> <span className="soft">{note}</span>
              </span>
              <input
                type="radio"
                name="rival"
                checked={id === rival}
                data-autofocus={id === rival || undefined}
                onChange={() => setRival(id)}
              />
              <span className="soft">{about}</span>
            </label>
          );
        })}
      </div>
      <BoardOptions value={options} onChange={setOptions} />
      <Check label={CANCEL_LABEL} value={cancel} onChange={setCancel} />
      <JobProgress label="Finding a board" job={rolling} />
    </FormDialog>
  );
}
