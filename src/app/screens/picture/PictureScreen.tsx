import './picture.css';
import { Crop, RotateCw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Box } from '../../../read/picture/geometry.ts';
import { NO_MENDS, type Mends } from '../../../read/picture/mends.ts';
import type { JobInput } from '../../store/store.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { FileButton } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Select } from '../../parts/Select.tsx';
import { useJob } from '../../parts/use-job.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { CameraButton } from './CameraButton.tsx';
import { Cropper } from './Cropper.tsx';
import { partOf, PhotoView, WHOLE } from './PhotoView.tsx';
import { Review } from './Review.tsx';
import { say } from '../../messages/say.ts';
import type { Note } from '../../../core/puzzle/note.ts';

type Request = JobInput<'scan'>;

/** Cameras and clipboards name their pictures with numbers, which make no title. */
const titleOf = ({ name }: File): string =>
  /\d{4}|^image\./i.test(name) ? 'From a picture' : name.replace(/\.\w+$/, '').trim();

export default function PictureDialog() {
  const { openFile } = useActions();
  const file = useGame((state) => state.screen.dialog?.file);
  const [request, setRequest] = useState<Request | null>(null);
  const [crop, setCrop] = useState<Box | null>(null);
  const [foot, setFoot] = useState<Element | null>(null);
  const [mendsByChoice, setMendsByChoice] = useState<Partial<Record<number, Mends>>>({});
  const cropButton = useRef<HTMLButtonElement>(null);
  if (file && file !== request?.file) {
    setMendsByChoice({});
    setRequest({ file });
    setCrop(null);
  }

  const job = useJob('scan', request);
  const { found, photo, notes = [] } = job.output ?? {};
  const reading = found && 'reading' in found ? found.reading : undefined;
  const text = found && 'text' in found ? found.text : undefined;
  const turns = reading?.turns ?? request?.turns ?? 0;

  // A page with no grid comes back without the file's other choices, which must stay on offer.
  const [offer, setOffer] = useState<{ file: File | undefined; choices: readonly Note[] }>();
  if (found && offer?.file !== file && file === request?.file) setOffer({ file, choices: found.choices });
  const choices = offer && offer.file === file ? offer.choices : [];

  const asFile = text !== undefined && file?.name;
  const openText = () => asFile && void openFile(new File([text], asFile));
  const isOnlyText = asFile && found?.choices.length === 0 && file === request?.file;
  useEffect(() => {
    if (isOnlyText && asFile) void openFile(new File([text], asFile));
  }, [isOnlyText, asFile, text, openFile]);

  if (!request) return null;
  function readAgain(part: Partial<Request>): void {
    setRequest({ ...request!, choice: found?.chosen ?? request!.choice, ...part });
    setCrop(null);
  }

  function leaveCrop(): void {
    flushSync(() => setCrop(null));
    cropButton.current?.focus();
  }

  const another = (
    <>
      <CameraButton label="Retake" small />
      <FileButton label="Another file" small onFile={(chosen) => void openFile(chosen)} />
    </>
  );
  const tools = photo && (
    <div className="row">
      <button
        ref={cropButton}
        type="button"
        className="button small"
        onClick={() => setCrop(request.crop ?? WHOLE)}
      >
        <Crop size={16} /> Crop
      </button>
      <button type="button" className="button small" onClick={() => readAgain({ turns: (turns + 1) % 4 })}>
        <RotateCw size={16} /> Turn
      </button>
      {another}
    </div>
  );

  const footer = (
    <div className="row picture-foot" ref={setFoot}>
      {crop && (
        <>
          <button type="button" className="button" onClick={leaveCrop}>
            Back
          </button>
          <button type="button" className="button primary" onClick={() => readAgain({ crop })}>
            Read this part
          </button>
        </>
      )}
      {asFile && (
        <button type="button" className="button primary" onClick={openText}>
          Open this puzzle
        </button>
      )}
    </div>
  );

  return (
    <Dialog title={reading ? 'Your picture' : 'Read a puzzle'} wide={Boolean(photo)} footer={footer}>
      {choices.length > 0 && (
        <Select
          label="This file holds several puzzles"
          value={found?.chosen ?? request.choice ?? 0}
          choices={choices.map((name, at) => [at, say(name)] as const)}
          onChange={(choice) => readAgain({ choice, crop: undefined, turns: undefined })}
        />
      )}
      <JobProgress label={job.note ?? 'Reading…'} job={job} />
      {job.working && <p className="soft">It is read on this device, and sent nowhere.</p>}
      {job.error !== undefined && <div className="row">{another}</div>}
      {text !== undefined && !isOnlyText && <pre className="letters-box document-text">{text}</pre>}
      {photo && crop && (
        <>
          <p className="soft">Drag the corners around the grid and its list.</p>
          <Cropper photo={photo} turns={turns} crop={crop} onChange={setCrop} onLeave={leaveCrop} />
        </>
      )}
      {photo && !crop && found && reading && (
        <Review
          photo={photo}
          reading={reading}
          title={reading.title || titleOf(request.file)}
          mends={mendsByChoice[found.chosen] ?? NO_MENDS}
          onMends={(mends) => setMendsByChoice({ ...mendsByChoice, [found.chosen]: mends })}
          tools={tools}
          foot={foot}
        />
      )}
      {photo && !crop && !reading && (
        <>
          <p role="alert" className="callout error">
            {notes.join(' ')}
          </p>
          {tools}
          <PhotoView photo={photo} region={partOf(photo, request.crop)} turns={turns} label="Your picture" />
        </>
      )}
    </Dialog>
  );
}
