import { useState } from 'react';
import { isLiveMatch } from '../../../core/game/game.ts';
import { hasTargets, isMosaic } from '../../../core/puzzle/puzzle.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { Check } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useGame } from '../../parts/use-store.ts';
import { BoardOptions, CANCEL_LABEL, useBoardOptions } from './BoardOptions.tsx';
import { FormDialog } from './FormDialog.tsx';
import { NameField } from './NameField.tsx';
import { useTally, useTogether } from './use-together.ts';
import { ON_TRUST } from './wording.ts';

export function FriendSetup() {
  const { matches } = useTogether();
  const puzzle = useGame(selectPuzzle);
  // Words that have been revealed score nothing, and a live match keeps its board to itself.
  const canRace = useGame(
    ({ play: { game } }) => hasTargets(game.puzzle) && !game.help.solved && !isLiveMatch(game),
  );
  const [name, setName] = useState(useTally().name);
  const [options, setOptions] = useBoardOptions();
  const [cancel, setCancel] = useState(true);
  const [racing, setRacing] = useState(false);
  const rolling = useTask();

  function start(): void {
    const { dice, language, seconds: clock } = options;
    if (racing) matches.race(name);
    else
      rolling.start((job) =>
        matches.challenge({ dice, language, quality: 'rich' }, { name, clock, cancel }, job),
      );
  }

  return (
    <FormDialog title="Challenge a friend" action="Start" onSubmit={start}>
      <p>You play first. Then you get a link to send, to one friend or to a whole group.</p>
      <NameField value={name} onChange={setName} />
      {canRace && (
        <Segments
          label="Play on"
          value={racing}
          choices={[
            [false, 'New dice'],
            [true, isMosaic(puzzle) ? 'This mosaic' : 'This word search'],
          ]}
          onChange={setRacing}
        />
      )}
      {racing ? (
        <p className="soft">The fastest to find every word wins.</p>
      ) : (
        <>
          <BoardOptions value={options} onChange={setOptions} />
          <Check label={CANCEL_LABEL} value={cancel} onChange={setCancel} />
        </>
      )}
      <p className="soft">{ON_TRUST}</p>
      <JobProgress label="Finding a board" job={rolling} />
    </FormDialog>
  );
}

/** Turns a game that is over into a challenge. */
export function SendSetup() {
  const { matches } = useTogether();
  const isRace = hasTargets(useGame(selectPuzzle));
  const [name, setName] = useState(useTally().name);
  const [cancel, setCancel] = useState(true);
  return (
    <FormDialog title="Challenge a friend" action="Make the link" onSubmit={() => matches.send(name, cancel)}>
      <p>Your friend gets this board, covered, and your {isRace ? 'time' : 'score'} to beat.</p>
      <NameField value={name} onChange={setName} />
      {!isRace && <Check label={CANCEL_LABEL} value={cancel} onChange={setCancel} />}
      <p className="soft">{ON_TRUST}</p>
    </FormDialog>
  );
}
