// Export all, and Import. It loads when first needed.
import * as backup from '../shelf/backup.ts';
import type { Core } from './core.ts';
import { recount } from './games.ts';

export async function exportBackup({ platform, shelf }: Core): Promise<void> {
  platform.download('wordtrail-backup.json', await backup.formatBackup(shelf));
}

/** Adds to what is here, and shows what it did under Puzzles. Rejects, having changed nothing, if the file is no backup. */
export async function importBackup(core: Core, file: Blob): Promise<backup.ImportReport> {
  const imported = await backup.importBackup(core.shelf, file);
  await recount(core, imported.joined);
  core.navigate({ name: 'puzzles', id: 'yours' });
  core.change({ view: { imported } });
  core.askToPersist();
  return imported;
}
