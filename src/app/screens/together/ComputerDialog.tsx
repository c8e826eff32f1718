import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { RIVAL_IDS, rivalIn, type RivalId } from '../../../together/rivals.ts';
import { headToHeads, nextRival } from '../../../together/tally.ts';
import { rivalName } from '../../messages/players.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { playComputer } from '../../store/matches.ts';
import { RIVAL_FACES } from './faces.ts';
import { FormDialog, Picks, useNewRound } from './setup.tsx';
import { useTally } from './use-together.ts';
import { describeHeadToHead } from './wording.ts';

const describeRival = (id: RivalId): string =>
  ({
    snail: t`A few short words. Right for a child.`,
    squirrel: t`Gathers everyday words steadily.`,
    hare: t`Quick, with an eye for long words.`,
    falcon: t`A champion, who knows rare words.`,
  })[id];

export default function ComputerDialog() {
  const { core } = useGameStore();
  const tally = useTally();
  const lastMet = tally.findLast(({ against, results }) => against === 'computer' && results.length > 0);
  const last = rivalIn(lastMet?.results ?? []) ?? 'squirrel';
  const suggested = nextRival(tally, last);
  const [chosen, setChosen] = useState<RivalId>();
  const rival = chosen ?? suggested ?? last;
  const { round, fields } = useNewRound();
  const rolling = useTask();
  const picks = RIVAL_IDS.map((id) => {
    const record = headToHeads(tally, 'computer').find(({ ids }) => ids.includes(id));
    const note = record ? describeHeadToHead(record) : id === suggested && t`Try this one next`;
    return { id, picture: RIVAL_FACES[id], name: rivalName(id), about: describeRival(id), note };
  });
  return (
    <FormDialog
      title={t`Play the computer`}
      action={t`Start`}
      onSubmit={() => rolling.start((job) => playComputer(core, rival, round, job))}
    >
      <Picks label={t`Rival`} value={rival} picks={picks} onChange={setChosen} />
      {fields}
      <JobProgress label={t`Finding a board`} job={rolling} />
    </FormDialog>
  );
}
