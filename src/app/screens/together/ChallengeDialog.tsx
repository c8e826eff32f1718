import { t } from '@lingui/core/macro';
import swords from 'emoji:crossed-swords';
import { useState } from 'react';
import { isLiveMatch } from '../../../core/game/game.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { startChallenge, startRace } from '../../store/matches.ts';
import { FormDialog, Intro, NameField, useNewRound } from './setup.tsx';

export default function ChallengeDialog() {
  const { core } = useGameStore();
  const game = useGame((state) => state.play.game);
  const race = { board: null, search: t`This word search`, mosaic: t`This mosaic` }[game.puzzle.kind];
  const { round, fields } = useNewRound();
  const [isRace, setIsRace] = useState(false);
  const rolling = useTask();
  return (
    <FormDialog
      title={t`Challenge a friend`}
      action={t`Start`}
      onSubmit={() => (isRace ? startRace(core) : rolling.start((job) => startChallenge(core, round, job)))}
    >
      <Intro
        picture={swords}
      >{t`You play first. Then you get a link to send to a friend, or to a whole group.`}</Intro>
      <NameField />
      {/* Words that have been shown score nothing, and a live match keeps its board to itself. */}
      {race && !game.help.solved && !isLiveMatch(game) && (
        <Segments
          label={t`Play on`}
          value={isRace}
          choices={[
            [false, t`New dice`],
            [true, race],
          ]}
          onChange={setIsRace}
        />
      )}
      {isRace ? <p className="soft">{t`The fastest to find them all wins`}</p> : fields}
      <JobProgress label={t`Finding a board`} job={rolling} />
    </FormDialog>
  );
}
