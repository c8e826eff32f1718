import './print.css';
import './sheet.css';
import { memo, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { MAX_CLASS_SET } from '../../maker/options.ts';
import { plural } from '../../puzzle/plural.ts';
import { hasTargets } from '../../puzzle/puzzle.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Check, Stepper } from '../parts/fields.tsx';
import { JobProgress } from '../parts/JobProgress.tsx';
import { Problems } from '../parts/Problems.tsx';
import { Segments } from '../parts/Segments.tsx';
import { useJob } from '../parts/use-job.ts';
import { useActions, useGame } from '../store.ts';
import { AnswerKey } from './AnswerKey.tsx';
import { Preview } from './Preview.tsx';
import type { Copy } from './Sheet.tsx';
import { useCopies } from './use-copies.ts';
import { Worksheet } from './Worksheet.tsx';

const CONTENTS = [
  ['worksheet', 'Worksheet'],
  ['key', 'Answer key'],
  ['both', 'Both'],
] as const;

const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;
const COPIES_PREVIEWED = 2;

interface Layout {
  readonly content: (typeof CONTENTS)[number][0];
  readonly paper: (typeof PAPERS)[number][0];
  readonly large: boolean;
}

/** All the worksheets, and then all the keys, so that the pile to hand out needs no sorting. */
const Sheets = memo(function Sheets({
  copies,
  layout,
  most,
}: {
  copies: readonly Copy[];
  layout: Layout;
  most?: number;
}) {
  const { content, paper, large } = layout;
  const shown = copies.slice(0, most);
  return (
    <div className="sheets" data-paper={paper} data-large={large || undefined}>
      {content !== 'key' && shown.map((copy, i) => <Worksheet key={i} copy={copy} large={large} />)}
      {content !== 'worksheet' && shown.map((copy, i) => <AnswerKey key={i} copy={copy} />)}
    </div>
  );
});

/** A puzzle that was pasted in may never have been seen in Change, where the check is. */
function Faults() {
  const { showDialog, setMode } = useActions();
  const findings = useJob('audit', useGame(selectPuzzle)).output ?? [];
  // Words that are left off the sheet are named already.
  const faults = findings.filter(({ kind }) => kind !== 'missing' && kind !== 'undecided');
  if (findings.length === 0) return null;
  return (
    <>
      <Problems problems={faults} />
      <button
        type="button"
        className="button"
        onClick={() => {
          showDialog(null);
          setMode('change');
        }}
      >
        Mend it in Change
      </button>
    </>
  );
}

export default function PrintDialog() {
  const { solveAgain, changeSettings } = useActions();
  const listed = useGame((state) => hasTargets(state.play.game.puzzle));
  const failure = useGame(({ play }) => play.failure ?? undefined);
  const paper =
    useGame((state) => state.player.settings.paper) ??
    (USES_LETTER.test(navigator.language) ? 'letter' : 'a4');
  const [content, setContent] = useState<Layout['content']>(listed ? 'both' : 'worksheet');
  const [large, setLarge] = useState(false);
  const layout = useMemo(() => ({ content, paper, large }), [content, paper, large]);
  const [count, setCount] = useState(1);
  const { copies, leftOut, notes, job } = useCopies(count);
  const omission = `Not in ${count > 1 ? 'every' : 'the'} grid, and so left off ${count > 1 ? 'those sheets' : 'the sheet'}: ${leftOut.join(', ')}.`;

  const footer = (
    <button
      type="button"
      className="button primary"
      data-autofocus
      aria-disabled={!copies}
      onClick={() => copies && print()}
    >
      Print or save as PDF
    </button>
  );

  return (
    <Dialog title="Print" wide footer={footer}>
      <div className="dialog-columns">
        <div className="stack print-options">
          <Segments label="Pages" value={content} choices={CONTENTS} onChange={setContent} />
          <Segments
            label="Paper"
            value={paper}
            choices={PAPERS}
            onChange={(chosen) => changeSettings({ paper: chosen })}
          />
          <Check label="Large print" value={large} onChange={setLarge} />
          {listed && (
            <div className="field">
              <Stepper
                label="Class set: different grids"
                value={count}
                min={1}
                max={MAX_CLASS_SET}
                onChange={setCount}
              />
              <p className="soft" role="status">
                {count === 1
                  ? `Ask for up to ${MAX_CLASS_SET}, and each pupil gets the same words in a numbered grid of their own.`
                  : copies &&
                    `${plural(copies.length, 'numbered grid')} ready. The preview shows the first two.`}
              </p>
            </div>
          )}
          <JobProgress label="Making the grids" job={job} />
          {failure && (
            <JobProgress
              label=""
              job={{ working: false, progress: 0, error: failure, cancel: solveAgain, retry: solveAgain }}
            />
          )}
          <Problems
            problems={[...(leftOut.length > 0 ? [omission] : []), ...notes].map((message) => ({ message }))}
          />
          {count === 1 && <Faults />}
        </div>
        <Preview>{copies && <Sheets copies={copies} layout={layout} most={COPIES_PREVIEWED} />}</Preview>
      </div>
      {createPortal(
        <div className="print-root">
          {copies ? <Sheets copies={copies} layout={layout} /> : 'The pages were not ready yet. Print again.'}
        </div>,
        document.body,
      )}
    </Dialog>
  );
}
