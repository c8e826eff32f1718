import { t } from '@lingui/core/macro';
import camera from 'emoji:camera-with-flash';
import folder from 'emoji:open-file-folder';
import { Emoji } from '../../parts/Emoji.tsx';
import { useFileInput } from '../../parts/fields.tsx';
import { Photo } from '../../parts/Photo.tsx';
import { useRecords } from '../../parts/use-records.ts';
import { useActions } from '../../parts/use-store.ts';
import { PICTURE } from '../../shelf/making-kinds.ts';

const MOST_RECENT = 6;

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
            <Photo fileId={value.fileId} />
            <bdi>{PICTURE.title?.(value)}</bdi>
          </button>
        ))}
      </div>
    </section>
  );
}
