import './results.css';
import { useMemo, useState } from 'react';
import { createGoal } from '../../../../core/game/standing.ts';
import { formatCount, plural } from '../../../../core/puzzle/plural.ts';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { selectGoal, selectOwnList, selectPuzzle } from '../../../store/selectors.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { Check } from '../../../parts/fields.tsx';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { LongList } from '../../../parts/LongList.tsx';
import { Segments } from '../../../parts/Segments.tsx';
import { useJob } from '../../../parts/use-job.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

const SIZES = [
  [1, 'One'],
  [2, 'Two'],
  [3, 'Three'],
] as const;

/** The board's words, with or without names. Exploring has a search of its own, and never changes the game. */
function useWordsToExplore(names: boolean) {
  const puzzle = useGame(selectPuzzle);
  const gameGoal = useGame(selectGoal);
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const hasChoice = useGame((state) => !selectOwnList(state)) && puzzle.language === 'en';
  const differs = hasChoice && names !== puzzle.names;
  const input = useMemo(
    () => (differs ? { puzzle: { ...puzzle, names }, ownList: null } : null),
    [differs, puzzle, names],
  );
  const { output, working, error } = useJob('solve', input);
  const goal = useMemo(() => output && createGoal(output, familyFilter), [output, familyFilter]);
  return { goal: working ? null : (goal ?? gameGoal), lacksNames: error !== undefined && names, hasChoice };
}

export default function CoversDialog() {
  const { showDialog, replay } = useActions();
  const puzzle = useGame(selectPuzzle);
  const [size, setSize] = useState<1 | 2 | 3>(2);
  // The best answers are often names, such as SPANISH ARMADA, which a player could not know to ask for.
  const [names, setNames] = useState(true);
  const { goal, lacksNames, hasChoice } = useWordsToExplore(names);
  const input = useMemo(
    () =>
      goal && { puzzle, size, solution: { answers: [...goal.answers.values()], missing: [], undecided: [] } },
    [puzzle, goal, size],
  );
  const job = useJob('covers', input);
  const { output } = job;
  const sets = output?.covers.map(({ words, paths }) =>
    words.flatMap((word, i): Answer | [] => {
      const answer = goal?.answers.get(word);
      return answer ? { ...answer, path: paths[i] ?? answer.path } : [];
    }),
  );

  return (
    <Dialog title="Use every letter">
      <p>Words that together use every cell. Known phrases come first; choose a set to see it traced.</p>
      <Segments label="Words in a set" value={size} choices={SIZES} onChange={setSize} />
      {hasChoice && <Check label="Allow proper names" value={names} onChange={setNames} />}
      <JobProgress label="Searching" job={job} />
      <p role="status">
        {output &&
          (output.total === 0
            ? `No such set was found.${size < 3 ? ' Try more words.' : ''}`
            : `Found ${plural(output.total, 'set')}.`)}
        {output &&
          output.total > output.covers.length &&
          ` Here are the likeliest ${formatCount(output.covers.length)}.`}
        {goal === null && 'Looking…'}
        {output && lacksNames && ' Names could not be downloaded, so none is used.'}
        {output?.withoutPhrases && ' Known phrases could not be downloaded, so they do not come first.'}
        {output?.stoppedEarly && ' The search stopped early, so there may be more.'}
      </p>
      <div className="covers">
        <LongList rows={sets ?? []}>
          {(answers) => (
            <button
              key={answers.map(({ word }) => word).join()}
              type="button"
              className="word"
              onClick={() => {
                showDialog(null);
                replay(answers);
              }}
            >
              {answers.map(({ spelling }) => spelling).join(' ')}
            </button>
          )}
        </LongList>
      </div>
    </Dialog>
  );
}
