import { mergeRecords, type Records } from '../../core/game/records.ts';
import type { Settings } from '../../core/game/settings.ts';
import type { RecordStorage, Trouble } from '../platform/record-storage.ts';
import { RECORDS_FORM, SETTINGS_FORM, type StoredForm } from '../platform/stored-forms.ts';

export type SavedPlayer = ReturnType<typeof createSavedPlayer>;

/** Keeps the settings and the records in storage, which other tabs write too. */
export function createSavedPlayer(storage: RecordStorage) {
  const unkept = new Map<string, { trouble: Trouble; retry: () => unknown }>();

  function write<T>(key: string, form: StoredForm<T>, value: T, retry: () => unknown): T {
    const trouble = storage.write(key, form, value);
    if (trouble) unkept.set(key, { trouble, retry });
    else unkept.delete(key);
    return value;
  }

  const readRecords = (mine: Records): Records =>
    mergeRecords(mine, storage.read('records', RECORDS_FORM) ?? mine);

  const saveSettings = (settings: Settings): Settings =>
    write('settings', SETTINGS_FORM, settings, () => saveSettings(settings));

  /** Returns them joined with what was stored. */
  const saveRecords = (records: Records): Records =>
    write('records', RECORDS_FORM, readRecords(records), () => saveRecords(records));

  return {
    readSettings: (mine: Settings): Settings =>
      (unkept.has('settings') ? null : storage.read('settings', SETTINGS_FORM)) ?? mine,
    write,
    readRecords,
    saveSettings,
    saveRecords,
    retry: () => [...unkept.values()].forEach(({ retry }) => retry()),
    trouble: (): Trouble | null => [...unkept.values()][0]?.trouble ?? null,
  };
}
