import { t } from '@lingui/core/macro';
import camera from 'emoji:camera-with-flash';
import folder from 'emoji:open-file-folder';
import page from 'emoji:page-facing-up';
import { imageDimensionsFromData } from 'image-dimensions';
import { checkPixels } from '../../../read/documents/file-kind.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { useFileInput } from '../../parts/fields.tsx';
import { useRecords } from '../../parts/use-records.ts';
import { useActions, useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { FILE } from '../../shelf/file-kinds.ts';
import { PICTURE } from '../../shelf/making-kinds.ts';

const MOST_RECENT = 6;
const PREVIEW_PX = 320;

/** The big ways to bring a puzzle in. */
export function WaysIn() {
  const { openFile } = useActions();
  const [fileInput, chooseFile] = useFileInput((file) => void openFile(file));
  const [cameraInput, takePhoto] = useFileInput((file) => void openFile(file), true);
  return (
    <div className="ways-in">
      {fileInput}
      {cameraInput}
      <div className="card tray way-in">
        <Emoji src={camera} />
        <h2>{t`Stuck on a paper puzzle?`}</h2>
        <p className="soft">{t`Snap a word search or a tray of dice. Find one word, or play it here.`}</p>
        <button type="button" className="button primary" onClick={takePhoto}>
          {matchMedia('(any-pointer: coarse)').matches ? t`Take a photo` : t`Choose a photo`}
        </button>
      </div>
      <div className="card way-in" data-wash="blue">
        <Emoji src={folder} />
        <h2>{t`Have it in a file?`}</h2>
        <p className="soft">{t`A picture, PDF, document or text.`}</p>
        <button type="button" className="button inked" onClick={chooseFile}>{t`Choose a file`}</button>
      </div>
    </div>
  );
}

/** A small copy of a stored photograph. A document, or a picture that cannot be shown, gets a page instead. */
function Preview({ fileId }: { fileId: string }) {
  const { shelf } = useGameStore().core;
  const bitmap = useTask(async () => {
    const bytes = new Uint8Array((await shelf.get(FILE, fileId))?.value ?? new ArrayBuffer(0));
    const size = imageDimensionsFromData(bytes);
    if (!size) return null;
    checkPixels(size.width, size.height);
    return createImageBitmap(new Blob([bytes]), { resizeWidth: PREVIEW_PX, resizeQuality: 'medium' });
  }).output;
  if (!bitmap) return <Emoji src={page} />;
  return (
    <canvas
      width={bitmap.width}
      height={bitmap.height}
      ref={(canvas) => canvas?.getContext('2d')?.drawImage(bitmap, 0, 0)}
    />
  );
}

export function RecentPictures() {
  const { navigate } = useActions();
  const pictures = useRecords(PICTURE)?.slice(0, MOST_RECENT) ?? [];
  if (pictures.length === 0) return null;
  return (
    <section className="stack" aria-label={t`Recent photographs`}>
      <h2>{t`Recent photographs`}</h2>
      <div className="cards recent-pictures">
        {pictures.map(({ id, value }) => (
          <button key={id} type="button" className="card" onClick={() => navigate({ name: 'picture', id })}>
            <Preview fileId={value.fileId} />
            <bdi>{PICTURE.title?.(value)}</bdi>
          </button>
        ))}
      </div>
    </section>
  );
}
