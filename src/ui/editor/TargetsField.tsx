import { useMemo, useState } from 'react';
import { formatTargetLines, parseTargetLines } from '../../formats/target-lines.ts';
import { setTargets } from '../../game/edit.ts';
import { describeUnplaced, requestFor } from '../../maker/options.ts';
import { shapeBeforeResizing } from '../../maker/shapes.ts';
import { MAX_MADE_SIDE } from '../../puzzle/limits.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { Check, TextField } from '../parts/fields.tsx';
import { JobProgress } from '../parts/JobProgress.tsx';
import { Problems } from '../parts/Problems.tsx';
import { useTask } from '../parts/use-task.ts';
import { useGame, useGameStore } from '../store.ts';

export function TargetsField() {
  const { state, actions } = useGameStore();
  const puzzle = useGame(selectPuzzle);
  const { targets } = puzzle;
  const stored = useMemo(() => formatTargetLines(targets), [targets]);
  const [draft, setDraft] = useState(stored);
  const typed = useMemo(() => parseTargetLines(draft), [draft]);
  // The text stays as typed until something else, such as Undo, changes the list.
  const draftStands = formatTargetLines(typed.targets) === stored;
  const making = useTask();

  const makeAgain = () =>
    making.start(async (options) => {
      const shape = shapeBeforeResizing(puzzle.grid, state.getState().play.editing.offcuts);
      const request = { ...requestFor(puzzle, actions.newId(), MAX_MADE_SIDE), shape, inChange: true };
      const made = await actions.run('make', request, options);
      const latest = selectPuzzle(state.getState());
      if (latest.targets !== targets) return;
      // A word that did not fit stays in the list, where the check points it out.
      // A mosaic places every word, but may need another as its key word, which comes first.
      actions.edit({
        ...latest,
        grid: made.puzzle.grid,
        ...(made.puzzle.kind && { targets: made.puzzle.targets }),
      });
      actions.tell(
        [...made.unplaced.slice(0, 1).map(describeUnplaced), ...made.notes][0] ??
          'Here is a new grid for these words.',
      );
    });

  return (
    <>
      <TextField
        label="Words to find"
        rows={targets.length > 0 ? 5 : 2}
        spellCheck={false}
        help={
          targets.length > 0
            ? 'One a line. For a clue, write word = clue.'
            : 'One a line. With none, every dictionary word counts.'
        }
        value={draftStands ? draft : stored}
        onChange={(text) => {
          setDraft(text);
          actions.edit(setTargets(puzzle, parseTargetLines(text).targets), 'targets');
        }}
      />
      <Problems problems={draftStands ? typed.problems : []} />
      {targets.length > 0 && (
        <div className="row spread">
          <Check
            label="Hide until found"
            value={targets.every(({ hidden }) => hidden)}
            onChange={(hidden) =>
              actions.edit({ ...puzzle, targets: targets.map((target) => ({ ...target, hidden })) })
            }
          />
          <button type="button" className="button small" onClick={makeAgain}>
            Make the grid again
          </button>
        </div>
      )}
      <JobProgress label="Making the grid" job={making} />
    </>
  );
}
