import * as v from 'valibot';
import { decodeText } from '../../read/text/decode.ts';
import type { SavedGame } from '../../core/game/game.ts';
import type { Records } from '../../core/game/records.ts';
import type { Settings } from '../../core/game/settings.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { BOOK_FORM, type BookDraft } from '../../make/recipes/book-draft.ts';
import type { Table } from '../../together/table.ts';
import { NO_TALLY, type Tally } from '../../together/tally.ts';
import type { OwnList } from './own-list.ts';
import { GAME_FORM, RECORDS_FORM, SETTINGS_FORM } from './stored-forms.ts';
import { STORAGE_VERSION, versionOf } from './stored-version.ts';
import { TABLE_FORM, TALLY_FORM } from './together-forms.ts';

export interface Backup {
  readonly games: readonly SavedGame[];
  readonly settings: Settings;
  readonly records: Records;
  readonly tally: Tally;
  readonly table: Table | null;
  readonly book: BookDraft | null;
  readonly ownList: Omit<OwnList, 'id'> | null;
}

const FORMAT = 'wordtrail-backup';
const MAX_BACKUP_MB = 128;

const BackupFile = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, STORAGE_VERSION]),
  games: v.array(v.unknown()),
  settings: v.unknown(),
  records: v.unknown(),
  tally: v.optional(v.unknown()),
  table: v.optional(v.unknown()),
  book: v.optional(v.unknown()),
  wordList: v.nullable(v.object({ name: v.string(), text: v.string() })),
});

export async function formatBackup({
  games,
  settings,
  records,
  tally,
  table,
  book,
  ownList,
}: Backup): Promise<string> {
  const wordList = ownList && {
    name: ownList.name,
    text: decodeText(new Uint8Array(await ownList.file.arrayBuffer()), 'list'),
  };
  return JSON.stringify({
    format: FORMAT,
    version: STORAGE_VERSION,
    games: games.map(GAME_FORM.format),
    settings,
    records,
    tally: TALLY_FORM.format(tally),
    table: table && TABLE_FORM.format(table),
    book: book && BOOK_FORM.format(book),
    wordList,
  });
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 200).text()).includes(`"${FORMAT}"`);

/** One damaged game does not keep the others from opening. */
export async function parseBackup(file: Blob): Promise<Backup & { damaged: number }> {
  if (!(await isBackup(file)))
    throw new InputError('It is not a Wordtrail backup. For a single puzzle, use Open.');
  if (file.size > MAX_BACKUP_MB * 2 ** 20)
    throw new InputError(`It is past the limit of ${MAX_BACKUP_MB} MB.`);
  try {
    const data: unknown = JSON.parse(await file.text());
    if (versionOf(data) > STORAGE_VERSION)
      throw new InputError('It was made by a newer version of Wordtrail.');
    const {
      version,
      games: stored,
      settings,
      records,
      tally,
      table,
      book,
      wordList,
    } = v.parse(BackupFile, data);
    const games = stored.flatMap((game) => readGame(game, version));
    return {
      games,
      damaged: stored.length - games.length,
      settings: SETTINGS_FORM.parse(settings, version),
      records: RECORDS_FORM.parse(records, version),
      tally: tally ? TALLY_FORM.parse(tally, version) : NO_TALLY,
      table: table ? TABLE_FORM.parse(table, version) : null,
      book: book ? BOOK_FORM.parse(book) : null,
      ownList: wordList && { name: wordList.name, file: new Blob([wordList.text]) },
    };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The backup is cut short or damaged.');
  }
}

function readGame(data: unknown, version: number): SavedGame[] {
  try {
    return [GAME_FORM.parse(data, version)];
  } catch {
    return [];
  }
}
