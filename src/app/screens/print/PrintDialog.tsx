import { useMemo, useRef, useState } from 'react';
import { samePuzzle } from '../../../core/game/same.ts';
import { createGoal } from '../../../core/game/standing.ts';
import { PLAIN_SHEETS } from '../../../make/print/options.ts';
import { listStyleOf, type Sheet } from '../../../make/print/sheet.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { hasTargets, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import { readSetup, readVersions, type PrintOptions, type Version } from '../../../make/recipes/paperwork.ts';
import { createLibrary } from '../../store/library.ts';
import { filePaperwork } from '../../store/paperwork.ts';
import { selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { onceOnly } from '../../parts/once-only.ts';
import { Problems } from '../../parts/Problems.tsx';
import { Select } from '../../parts/Select.tsx';
import { useJob } from '../../parts/use-job.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';
import { OutputButtons, Preview } from './Preview.tsx';
import { SetFields, SheetFields } from './SheetFields.tsx';
import { useOutputs } from './use-outputs.ts';
import { usePaper } from './use-paper.ts';
import { usePuzzleRun } from './use-print-run.ts';

/** A puzzle that was pasted in may never have been seen in Change, where the check is. */
function useFaults(puzzle: Puzzle | null) {
  const { output } = useJob('audit', puzzle);
  const findings = (puzzle && output) ?? [];
  return {
    // Words that are left off the sheet are named already.
    faults: findings.filter(({ kind }) => kind !== 'missing' && kind !== 'undecided'),
    needsMending: findings.length > 0,
  };
}

function useSolved(puzzle: Puzzle) {
  const ownList = useGame((state) => state.player.ownList ?? null);
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const solving = useJob(
    'solve',
    useMemo(() => ({ puzzle, ownList }), [puzzle, ownList]),
  );
  const solution = solving.output;
  const sheet = useMemo((): Sheet | null => {
    if (!solution) return null;
    return {
      puzzle,
      solution: { ...solution, answers: [...createGoal(solution, familyFilter).answers.values()] },
    };
  }, [puzzle, solution, familyFilter]);
  return { sheet, solving };
}

function nameOf({ at, puzzle, grids, options }: Version): string {
  const when = new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  const set =
    options.grids === 'levels' ? ', three levels' : grids.length > 0 ? `, ${grids.length} grids` : '';
  return `As it was on ${when}${hasTargets(puzzle) ? `: ${plural(puzzle.targets.length, 'word')}` : ''}${set}`;
}

const selectKeepsAnswers = (state: State): boolean =>
  state.play.game.origin === 'daily' && !state.play.game.help.solved && !selectStanding(state).finished;

const NO_ANSWERS = { pages: 'worksheet', list: null, firstLetters: false, grids: 1 } as const;

export default function PrintDialog() {
  const { core, actions } = useGameStore();
  const game = useGame((state) => state.play.game);
  const paper = usePaper();
  const [made] = useState(() => readSetup(game.paperwork?.setup)?.made);
  const versions = useMemo(() => readVersions(game.paperwork?.printed), [game.paperwork?.printed]);
  const [version, setVersion] = useState<Version | null>(null);
  const [ownOptions, setOwnOptions] = useState(
    (): PrintOptions =>
      readSetup(game.paperwork?.setup)?.options ?? {
        ...PLAIN_SHEETS,
        paper,
        pages: hasTargets(game.puzzle) ? 'both' : 'worksheet',
        grids: 1,
      },
  );
  const earlier = versions.filter(
    (each) =>
      !samePuzzle(each.puzzle, game.puzzle) ||
      (each.grids.length > 0 && each.options.grids !== ownOptions.grids),
  );
  const isSecret = useGame(selectKeepsAnswers);
  const [puzzle, chosen] = version ? [version.puzzle, version.options] : [game.puzzle, ownOptions];
  const options = useMemo(() => (isSecret ? { ...chosen, ...NO_ANSWERS } : chosen), [isSecret, chosen]);

  function change(part: Partial<PrintOptions>): void {
    const changed = { ...chosen, ...part };
    if (version) return setVersion({ ...version, options: changed });
    setOwnOptions(changed);
    filePaperwork(core, game.id, { options: changed, made });
  }

  const { sheet, solving } = useSolved(puzzle);
  const { run, notes, grids, isSet, job } = usePuzzleRun(sheet, options, versions, made !== undefined);
  const outputs = useOutputs(run, () =>
    filePaperwork(core, game.id, { options: ownOptions, made }, { puzzle, options, grids }),
  );
  const { faults, needsMending } = useFaults(isSet || version || isSecret ? null : puzzle);
  const warningsPlace = useRef<HTMLDivElement>(null);
  const warnings = { count: notes.length + faults.length, place: warningsPlace };
  function showAnswers(): void {
    createLibrary(core).markSolved(game.id);
    change({ pages: 'both' });
  }
  function mend(): void {
    actions.showDialog(null);
    actions.setMode('change');
  }
  const listed = hasTargets(puzzle) && !isSecret;
  const news =
    run && isSet && options.grids !== 'levels' ? `${plural(run.sheets.length, 'numbered grid')} ready` : '';

  return (
    <Dialog title="Print" wide footer={<OutputButtons outputs={outputs} news={news} warnings={warnings} />}>
      <div className="print-columns">
        <div className="stack print-aside">
          <Preview outputs={outputs} />
        </div>
        <div className="stack">
          {earlier.length > 0 && (
            <Select
              label="Version"
              value={version?.at ?? null}
              choices={[[null, 'As it is now'], ...earlier.map((each) => [each.at, nameOf(each)] as const)]}
              onChange={(at) => setVersion(earlier.find((each) => each.at === at) ?? null)}
            />
          )}
          {isSecret && (
            <div className="callout with-action">
              <p>The key would spoil this daily puzzle, and mark your result as assisted.</p>
              <button type="button" className="button small" onClick={onceOnly(showAnswers)}>
                Show the answers
              </button>
            </div>
          )}
          <SheetFields
            of="sheet"
            hasKey={!isSecret}
            list={listed ? listStyleOf({ puzzle }, options) : undefined}
            options={options}
            change={change}
          />
          {listed && (
            <SetFields hasLevels={puzzle.rules.paths === 'straight'} options={options} change={change} />
          )}
          <JobProgress label="Finding the answers" job={solving} />
          <JobProgress label="Making the grids" job={job} />
          <div ref={warningsPlace} className="stack warnings" tabIndex={-1}>
            <Problems problems={notes.map((message) => ({ message }))} />
            {needsMending && (
              <>
                <Problems problems={faults.map(({ message }) => ({ message: say(message) }))} />
                <button type="button" className="button" onClick={mend}>
                  Mend it in Change
                </button>
              </>
            )}
          </div>
          {listed && (
            <button
              type="button"
              className="button"
              onClick={() => actions.showDialog({ name: 'make', source: game.id, printedAt: version?.at })}
            >
              Reopen in Make
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
