import './print.css';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { describeLacking } from '../../../make/print/fonts.ts';
import type { Page } from '../../../make/print/marks.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { say } from '../../messages/say.ts';
import { svgOf } from './pictures.ts';
import type { Outputs } from './use-outputs.ts';

function Paper({ page }: { page: Page }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const svg = svgOf(page);
    svg.setAttribute('aria-hidden', 'true');
    svg.querySelector('title')?.remove();
    frame.current?.replaceChildren(svg);
  }, [page]);
  return (
    <div
      ref={frame}
      className="paper"
      role="img"
      aria-label={`Print preview: ${page.label}`}
      style={{ '--shape': page.width / page.height }}
    />
  );
}

interface Props {
  readonly outputs: Outputs;
  /** Stands in place of the page. Without it, the last page stays in view until the next is ready. */
  readonly placeholder?: string | false;
  /** More buttons, beside those for pictures. */
  readonly children?: ReactNode;
}

/** One page at a time. A picture is of the page in view. */
export function Preview({ outputs, placeholder, children }: Props) {
  const { pages, index, turnTo } = outputs;
  const [last, setLast] = useState(pages);
  if ((pages || placeholder) && pages !== last) setLast(pages);
  const shown = pages ?? last ?? [];
  const page = shown[Math.min(index, shown.length - 1)];
  if (!page) return <p className="paper empty">{placeholder}</p>;

  const turn = (name: string, by: number, icon: ReactNode) => (
    <button
      type="button"
      className="button small icon"
      aria-label={name}
      aria-disabled={shown.length === 1}
      onClick={() => turnTo((index + by + shown.length) % shown.length)}
    >
      {icon}
    </button>
  );
  const action = (name: string, act: () => unknown, label?: string) => (
    <button type="button" className="button small" aria-label={label} aria-disabled={!pages} onClick={act}>
      {name}
    </button>
  );
  return (
    <div className="print-preview" aria-busy={!pages}>
      <Paper page={page} />
      <div className="row pager">
        {turn('Previous page', -1, <ChevronLeft size={18} />)}
        <span aria-live="polite">
          Page {Math.min(index + 1, shown.length)} of {shown.length}
        </span>
        {turn('Next page', 1, <ChevronRight size={18} />)}
      </div>
      <div className="row">
        {children}
        {action('PNG', outputs.savePng, 'Download this page as PNG')}
        {action('SVG', outputs.saveSvg, 'Download this page as SVG')}
        {action(outputs.copied ? 'Copied' : 'Copy picture', () => void outputs.copyPicture())}
      </div>
    </div>
  );
}

/** The foot of a dialog that prints. `children` are further buttons. */
export function OutputButtons({
  outputs,
  news,
  isBad,
  warnings,
  progress,
  children,
}: {
  outputs: Outputs;
  news: string | null;
  isBad?: boolean;
  /** They stand among the fields, where they may be out of view. */
  warnings: { count: number; place: RefObject<HTMLElement | null> };
  /** Of work that keeps the buttons waiting. */
  progress?: ReactNode;
  children?: ReactNode;
}) {
  const { pages, task, lacking } = outputs;
  const needsPrint = lacking.length > 0;
  function showWarnings(): void {
    warnings.place.current?.scrollIntoView({ block: 'center' });
    warnings.place.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <div className="output-progress">
        {progress}
        <JobProgress label="Making the file" job={task} />
        {needsPrint && (
          <p className="callout" role="alert">
            {say(describeLacking(lacking))}
          </p>
        )}
      </div>
      <div className="output-status">
        <strong role="status" data-bad={isBad || undefined}>
          {[news, pages && plural(pages.length, 'page')].filter(Boolean).join(' · ')}
        </strong>
        {warnings.count > 0 && (
          <button type="button" className="button small output-warnings" onClick={showWarnings}>
            Read {plural(warnings.count, 'warning')}
          </button>
        )}
      </div>
      {children}
      <button
        type="button"
        className={needsPrint ? 'button primary' : 'button'}
        aria-disabled={!pages}
        onClick={() => void outputs.print()}
      >
        Print it
      </button>
      <button
        type="button"
        className={needsPrint ? 'button' : 'button primary'}
        data-autofocus
        aria-disabled={!pages || task.working || needsPrint}
        onClick={outputs.savePdf}
      >
        Download PDF
      </button>
    </>
  );
}
