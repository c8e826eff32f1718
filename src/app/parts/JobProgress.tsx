import { t } from '@lingui/core/macro';

interface Props {
  readonly label: string;
  readonly job: {
    working: boolean;
    progress: number;
    error?: string | undefined;
    cancel: () => unknown;
    retry: () => void;
  };
}

/** Progress and Cancel while a job runs; its error and Try again if it fails. */
export function JobProgress({ label, job }: Props) {
  if (!job.working && job.error === undefined) return null;
  return (
    <div className={job.working ? 'callout with-action job-progress' : 'callout with-action error'}>
      {job.working ? (
        <label className="field">
          {label}
          <progress value={job.progress} />
        </label>
      ) : (
        <p role="alert">{job.error}</p>
      )}
      <button type="button" className="button small" onClick={job.working ? job.cancel : job.retry}>
        {job.working ? t`Cancel` : t`Try again`}
      </button>
    </div>
  );
}
