import { useEffect, useMemo, useState } from 'react';
import { bookTitleOf } from '../../../make/print/book.ts';
import { lackingForPdf } from '../../../make/print/fonts.ts';
import { layOut } from '../../../make/print/lay-out.ts';
import type { Page } from '../../../make/print/marks.ts';
import { titleOf, type PrintRun } from '../../../make/print/sheet.ts';
import { fileNameOf } from '../../store/opening.ts';
import type { JobOptions } from '../../store/store.ts';
import { useTask } from '../../parts/use-task.ts';
import { useActions } from '../../parts/use-store.ts';
import { fontsReady, pngOf } from './pictures.ts';
import { usePrinter } from './use-printer.ts';

const CONFIRM_MS = 2_000;
const TYPING_PAUSE_MS = 250;
const LAID_OUT_AT_ONCE = 3;

/** Laying out many sheets at each key of a title would hold the typing up. */
function useAfterTyping(run: PrintRun | null): PrintRun | null {
  const [settled, setSettled] = useState<PrintRun | null>(null);
  const isLarge = run !== null && run.sheets.length > LAID_OUT_AT_ONCE;
  useEffect(() => {
    if (!isLarge) return;
    const timer = setTimeout(() => setSettled(run), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [run, isLarge]);
  return !isLarge || settled === run ? run : null;
}

export type Outputs = ReturnType<typeof useOutputs>;

/** The pages of a run, and every way of getting them out. `onOutput` hears of each that succeeds. */
export function useOutputs(wanted: PrintRun | null, onOutput: () => void) {
  const run = useAfterTyping(wanted);
  const { run: runJob, download, setAlert } = useActions();
  const pages = useMemo(() => run && layOut(run), [run]);
  const lacking = useMemo(() => (run && pages ? lackingForPdf(run, pages) : []), [run, pages]);
  const [wantedIndex, turnTo] = useState(0);
  const index = Math.min(wantedIndex, (pages?.length ?? Infinity) - 1);
  const page = pages?.[index];
  const task = useTask();
  const [tried, setTried] = useState<PrintRun | null>(null);
  const [copied, setCopied] = useState<Page | null>(null);
  usePrinter(pages, onOutput);

  function save(ending: string, make: (run: PrintRun, options: JobOptions) => Promise<Blob>): void {
    const first = run?.sheets[0];
    if (!run || !first || task.working) return;
    const name = fileNameOf(run.book ? bookTitleOf(run) : titleOf(first.puzzle));
    setTried(run);
    task.start(async (options) => {
      download(name + ending, await make(run, options));
      onOutput();
    });
  }
  const pageEnding = index > 0 ? `-page-${index + 1}` : '';

  return {
    pages,
    index,
    turnTo,
    // A failure is about the pages that were tried, and goes when they change.
    task: tried === run ? task : { ...task, error: undefined },
    copied: copied === page,
    /** Letters that a downloaded PDF cannot have. */
    lacking,
    savePdf: () =>
      lacking.length === 0 &&
      save(
        '.pdf',
        async (all, options) => new Blob([await runJob('pdf', all, options)], { type: 'application/pdf' }),
      ),
    saveSvg: () =>
      save(
        `${pageEnding}.svg`,
        async (all, options) =>
          new Blob([await runJob('svg', { run: all, index }, options)], { type: 'image/svg+xml' }),
      ),
    savePng: () => page && save(`${pageEnding}.png`, () => pngOf(page)),

    async copyPicture(): Promise<void> {
      if (!page) return;
      try {
        // Safari allows this only during the tap, so the picture is promised and not awaited.
        await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(page) })]);
      } catch {
        return setAlert('This browser does not let the page copy a picture. Download the PNG instead.');
      }
      onOutput();
      setCopied(page);
      setTimeout(() => setCopied(null), CONFIRM_MS);
    },

    async print(): Promise<void> {
      if (!pages) return;
      await fontsReady(pages.slice(0, 2));
      print();
    },
  };
}
