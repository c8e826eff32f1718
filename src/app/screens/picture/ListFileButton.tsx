import { t } from '@lingui/core/macro';
import { isScannable } from '../../../read/documents/file-kind.ts';
import type { Language } from '../../../core/puzzle/languages.ts';
import type { Note } from '../../../core/puzzle/note.ts';
import { say } from '../../messages/say.ts';
import { FileButton } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { useActions } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';

interface Props {
  readonly label: string;
  readonly language?: Language;
  readonly onFile: (file: File) => void;
}

/** Chooses a word list. A PDF, a document or a picture is first read, so `onFile` is always given text. */
export function ListFileButton({ label, language, onFile }: Props) {
  const { run } = useActions();
  const task = useTask<readonly Note[]>();
  const notes = task.output ?? [];

  const choose = (file: File) =>
    task.start(async (options) => {
      const scan = (await isScannable(file))
        ? await run('scan', { file, asList: true, language }, options)
        : null;
      options.signal?.throwIfAborted();
      onFile(scan?.found && 'text' in scan.found ? new File([scan.found.text], file.name) : file);
      return scan?.notes ?? [];
    });

  return (
    <>
      <FileButton label={label} onFile={choose} />
      {(task.working || task.error !== undefined || notes.length > 0) && (
        <div style={{ gridColumn: '1 / -1', flexBasis: '100%' }}>
          <JobProgress label={task.stage ? say(task.stage) : t`Reading…`} job={task} />
          <Problems problems={notes.map((message) => ({ message }))} />
        </div>
      )}
    </>
  );
}
