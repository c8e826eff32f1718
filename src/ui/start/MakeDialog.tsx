import './start.css';
import { useMemo } from 'react';
import { readTargets } from '../../formats/read-targets.ts';
import type { Made } from '../../maker/make-puzzle.ts';
import { LEVELS, type MakeRequest } from '../../maker/options.ts';
import { messageOf } from '../../puzzle/input-error.ts';
import { plural } from '../../puzzle/plural.ts';
import { readTextFile } from '../../store/files.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Check, TextField } from '../parts/fields.tsx';
import { JobProgress } from '../parts/JobProgress.tsx';
import { Problems } from '../parts/Problems.tsx';
import { useJob } from '../parts/use-job.ts';
import { ListFileButton } from '../picture/ListFileButton.tsx';
import { useActions, useGame } from '../store.ts';
import { createDraft } from './draft.ts';
import { MakeOptions, type MakeChoices } from './MakeOptions.tsx';
import { WordsRead } from './WordsRead.tsx';

const TYPING_PAUSE_MS = 250;
const USUAL_SIZE = { height: 12, width: 12 };

const FIRST_CHOICES: Omit<MakeChoices, 'seed'> = {
  size: 'smallest',
  paths: 'straight',
  directions: LEVELS.medium,
  shape: 'rectangle',
  message: '',
  language: 'en',
  showClues: false,
};

function readList(text: string): ReturnType<typeof readTargets> {
  try {
    return readTargets(text);
  } catch (error) {
    return { title: '', targets: [], warnings: [{ message: messageOf(error) }] };
  }
}

function describeResult({ puzzle: { targets, grid }, unplaced }: Made): string {
  const words = plural(targets.length + unplaced.length, 'word');
  return `${unplaced.length > 0 ? `Only ${targets.length} of ` : ''}${words} placed in ${grid.height}×${grid.width}`;
}

/** Words that were left out for one reason share one message. */
const describeLeftOut = ({ unplaced }: Made): string[] =>
  [...new Set(unplaced.map(({ reason }) => reason))].map((reason) => {
    const words = unplaced.filter((word) => word.reason === reason).map(({ target }) => target.text);
    return `Not placed: ${words.join(', ')}. ${reason}`;
  });

const useDraft = createDraft<{ text: string; title: string; choices: MakeChoices; showAnswers: boolean }>();

export default function MakeDialog() {
  const { newId, setAlert } = useActions();
  const given = useGame((state) => state.screen.dialog?.text);
  const { draft, change, open } = useDraft((kept) => ({
    title: '',
    choices: { ...FIRST_CHOICES, seed: newId() },
    showAnswers: true,
    ...kept,
    text: given ?? kept?.text ?? '',
  }));
  const { text, title, choices, showAnswers } = draft;
  const list = useMemo(() => readList(text), [text]);

  const request = useMemo((): MakeRequest | null => {
    const { showClues, message, ...options } = choices;
    const targets = list.targets.map((target) => (target.clue ? { ...target, hidden: showClues } : target));
    return targets.length > 0 ? { ...options, targets, message: message.trim(), title: '' } : null;
  }, [list, choices]);
  const job = useJob('make', request, TYPING_PAUSE_MS);
  const made = job.latest;
  const paths = useMemo(
    () => (showAnswers ? made?.solution.answers.map(({ path }) => path) : undefined),
    [made, showAnswers],
  );
  // A word that did not fit stays in the list, where Print and the check go on naming it.
  const ready =
    request && job.output?.puzzle.targets.length ? { ...job.output.puzzle, targets: request.targets } : null;

  const changeText = (typed: string) => change({ text: typed });
  const choose = (part: Partial<MakeChoices>) => change({ choices: { ...choices, ...part } });

  const finish = (thenPrint: boolean) =>
    ready &&
    open(
      { ...ready, title: title.trim() || list.title || 'Word search' },
      { dialog: thenPrint ? { name: 'print' } : null },
    );

  const footer = (
    <>
      <strong role="status" className="make-status" data-short={made?.unplaced.length ? true : undefined}>
        {made && describeResult(made)}
      </strong>
      <button
        type="button"
        className="button"
        aria-disabled={!request}
        onClick={() => choose({ seed: newId() })}
      >
        Shuffle
      </button>
      <button type="button" className="button" aria-disabled={!ready} onClick={() => finish(false)}>
        Play it
      </button>
      <button type="button" className="button primary" aria-disabled={!ready} onClick={() => finish(true)}>
        Print it
      </button>
    </>
  );

  return (
    <Dialog title="Make a word search" wide footer={footer}>
      <div className="dialog-columns">
        <div className="stack">
          <TextField
            label="Your words"
            rows={6}
            autofocus
            placeholder={'otter\nbadger\nred squirrel'}
            help="One a line, or with commas between. For a clue, write word = clue."
            value={text}
            onChange={changeText}
          />
          <Problems problems={list.warnings} />
          <WordsRead targets={list.targets} />
          <div className="title-and-file">
            <TextField
              label="Title"
              maxLength={200}
              placeholder={list.title || 'Word search'}
              value={title}
              onChange={(typed) => change({ title: typed })}
            />
            <ListFileButton
              label="List from a file"
              onFile={(file) =>
                void readTextFile(file).then(changeText, (error: unknown) => setAlert(messageOf(error)))
              }
            />
          </div>
          <MakeOptions
            choices={choices}
            hasClues={list.targets.some(({ clue }) => clue)}
            presentSize={
              made ? { height: made.puzzle.grid.height, width: made.puzzle.grid.width } : USUAL_SIZE
            }
            change={choose}
          />
        </div>
        <div className="stack make-preview" aria-busy={job.working}>
          {made ? (
            <>
              <Thumbnail puzzle={made.puzzle} paths={paths} label="A preview of the grid" />
              <Check
                label="Show answers"
                value={showAnswers}
                onChange={(on) => change({ showAnswers: on })}
              />
              <Problems
                problems={[...made.notes, ...describeLeftOut(made)].map((message) => ({
                  message,
                }))}
                showAll
              />
            </>
          ) : (
            <p className="preview-placeholder">
              {request || text.trim() === ''
                ? 'Your puzzle appears here as you type.'
                : 'There is no word in that list yet.'}
            </p>
          )}
          <JobProgress label="Placing the words" job={job} />
        </div>
      </div>
    </Dialog>
  );
}
