import { useEffect, useEffectEvent, useState } from 'react';
import { isScannable } from '../../../read/documents/file-kind.ts';
import type { JobInput, JobOutput } from '../../store/store.ts';
import { FileButton } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { useJob } from '../../parts/use-job.ts';

interface Props {
  readonly label: string;
  /** Always given a text file. */
  readonly onFile: (file: File) => void;
}

/** Chooses a word list. A PDF, a document or a picture is first turned into text. */
export function ListFileButton({ label, onFile }: Props) {
  const [request, setRequest] = useState<JobInput<'scan'> | null>(null);
  const job = useJob('scan', request);
  const { output } = job;

  const deliver = useEffectEvent(({ found }: JobOutput<'scan'>) => {
    if (request && found && 'text' in found) onFile(new File([found.text], request.file.name));
  });
  useEffect(() => {
    if (output) deliver(output);
  }, [output]);

  async function choose(file: File): Promise<void> {
    const needsReading = await isScannable(file);
    setRequest(needsReading ? { file, asList: true } : null);
    if (!needsReading) onFile(file);
  }

  return (
    <>
      <FileButton label={label} onFile={(file) => void choose(file)} />
      {request && output?.notes.length !== 0 && (
        <div style={{ gridColumn: '1 / -1', flexBasis: '100%' }}>
          <JobProgress label={job.note ?? 'Reading…'} job={job} />
          <Problems problems={output?.notes.map((message) => ({ message })) ?? []} />
        </div>
      )}
    </>
  );
}
