import '../dialogs.css';
import { plural, t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { createGoal } from '../../../../core/game/standing.ts';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { selectGoal, selectOwnList, selectPuzzle } from '../../../store/selectors.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { Check } from '../../../parts/fields.tsx';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { LongList } from '../../../parts/LongList.tsx';
import { Segments } from '../../../parts/Segments.tsx';
import { useTask } from '../../../parts/use-task.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';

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
  const { output, working, error } = useTask(useActions().job('solve'), input);
  const goal = useMemo(() => output && createGoal(output, familyFilter), [output, familyFilter]);
  return { goal: working ? null : (goal ?? gameGoal), lacksNames: error !== undefined && names, hasChoice };
}

export default function CoversDialog() {
  const { closeDialog, replay } = useActions();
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
  const job = useTask(useActions().job('covers'), input);
  const { output } = job;
  const sets = output?.covers.map(({ words, paths }) =>
    words.flatMap((word, i): Answer | [] => {
      const answer = goal?.answers.get(word);
      return answer ? { ...answer, path: paths[i] ?? answer.path } : [];
    }),
  );

  const [total, shown] = [output?.total ?? 0, sets?.length ?? 0];
  const news = output
    ? [
        plural(total, { 0: 'No such set was found.', one: 'Found # set.', other: 'Found # sets.' }),
        total === 0 && size < 3 && t`Try more words.`,
        total > shown && plural(shown, { other: 'Here are the likeliest #.' }),
        lacksNames && t`Names could not be downloaded, so none is used.`,
        output.withoutPhrases && t`Known phrases could not be downloaded, so they do not come first.`,
        output.stoppedEarly && t`The search stopped early, so there may be more.`,
      ]
    : [goal === null && t`Looking…`];

  return (
    <Dialog title={t`Use every letter`}>
      <p>{t`Words that together use every cell. Known phrases come first; choose a set to see it traced.`}</p>
      <Segments
        label={t`Words in a set`}
        value={size}
        choices={[
          [1, t`One`],
          [2, t`Two`],
          [3, t`Three`],
        ]}
        onChange={setSize}
      />
      {hasChoice && <Check label={t`Allow proper names`} value={names} onChange={setNames} />}
      <JobProgress label={t`Searching`} job={job} />
      <p role="status">{news.filter(Boolean).join(' ')}</p>
      <div className="covers card" translate="no">
        <LongList rows={sets ?? []}>
          {(answers) => (
            <button
              key={answers.map(({ word }) => word).join()}
              type="button"
              onClick={() => {
                closeDialog();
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
