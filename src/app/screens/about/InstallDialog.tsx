import { t } from '@lingui/core/macro';
import tray from 'emoji:inbox-tray';
import phone from 'emoji:mobile-phone-with-arrow';
import parcel from 'emoji:package';
import { Dialog } from '../../parts/Dialog.tsx';
import { FileButton } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { exportBackup, importBackup } from '../../store/backups.ts';
import { FOR_GOOD, isInstalled, isIos, QUIET_UNTIL } from './InstallOffer.tsx';
import { Topic } from './Topic.tsx';

function InBrowser() {
  const { core } = useGameStore();
  const saving = useTask();
  return (
    <Dialog title={t`Add to your Home Screen`}>
      <p>
        {isIos()
          ? t`Safari clears your games after seven days without a visit. On the Home Screen they stay, but the app starts empty, so take them with you.`
          : t`Wordtrail then opens like any other app, even without a connection. If it starts empty, a backup brings your games across.`}
      </p>
      <Topic picture={parcel} title={t`1. Pack your games`}>
        <p>{t`One file holds your puzzles, your streak and your settings.`}</p>
        <button
          type="button"
          className="button primary"
          onClick={() => saving.start(() => exportBackup(core))}
        >
          {t`Save a backup`}
        </button>
        <JobProgress label={t`Packing your games`} job={saving} />
      </Topic>
      <Topic picture={phone} title={t`2. Add the app`}>
        <p>
          {isIos()
            ? t`In Safari, tap Share, which may be under ⋯, and then Add to Home Screen.`
            : t`Open your browser’s menu, and choose Install or Add to Home Screen.`}
        </p>
      </Topic>
      <Topic picture={tray} title={t`3. Unpack them there`}>
        <p>{t`Open the new app, go back from its first board to Today, and choose Bring my games.`}</p>
      </Topic>
    </Dialog>
  );
}

function InApp() {
  const { core } = useGameStore();
  const importing = useTask();
  async function unpack(file: File): Promise<void> {
    await importBackup(core, file);
    core.platform.local.set(QUIET_UNTIL, FOR_GOOD);
  }
  return (
    <Dialog title={t`Bring your games`}>
      <Topic picture={parcel} title={t`1. Pack them in your browser`}>
        <p>{t`Open Wordtrail where you played before. In Settings, choose Add to Home Screen, and then Save a backup.`}</p>
      </Topic>
      <Topic picture={tray} title={t`2. Unpack them here`}>
        <p>{t`The file is among your downloads. Whatever you have played here is kept too.`}</p>
        <FileButton
          primary
          label={t`Import the backup`}
          onFile={(file) => importing.start(() => unpack(file))}
        />
        <JobProgress label={t`Unpacking your games`} job={importing} />
      </Topic>
    </Dialog>
  );
}

export default function InstallDialog() {
  return isInstalled() ? <InApp /> : <InBrowser />;
}
