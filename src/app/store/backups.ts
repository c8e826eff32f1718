// Export all, and Import. It loads when first needed.
import { decodeText } from '../../read/text/decode.ts';
import { isDisposable } from '../../core/game/game.ts';
import { OPPONENTS } from '../../core/game/match.ts';
import { mergeRecords } from '../../core/game/records.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../core/game/settings.ts';
import { formatBackup, parseBackup, type Backup } from '../platform/backup.ts';
import { filledFrom } from '../../make/recipes/book-draft.ts';
import { headToHeads, joinTallies, type Tally } from '../../together/tally.ts';
import type { Core } from './core.ts';
import { createLibrary, type Arrival } from './library.ts';
import { savedBook } from './saved-book.ts';
import { savedTable, savedTally } from './saved-together.ts';
import { createWordListActions } from './word-list.ts';

/** `kept` means that the player's own was left in place of the backup's, which differs. */
type Fate = 'taken' | 'kept' | 'same' | 'not-kept';

export interface ImportReport {
  readonly games: Readonly<Record<Arrival | 'damaged', number>>;
  readonly records: Exclude<Fate, 'kept'>;
  readonly tally: Exclude<Fate, 'kept'>;
  readonly table: Fate;
  readonly book: Fate;
  readonly settings: Fate;
  readonly wordList: Fate;
  /** So that the player can take what was not taken. */
  readonly backup: Pick<Backup, 'settings' | 'ownList'>;
}

export async function exportBackup(core: Core): Promise<void> {
  const { get, platform, games } = core;
  const [tally, table, book] = [savedTally.read(core), savedTable.read(core), savedBook.read(core)];
  const { settings, records, ownList = null } = get().player;
  const worthKeeping = games.list().filter(({ game }) => !isDisposable(game));
  platform.download(
    'wordtrail-backup.json',
    await formatBackup({ games: worthKeeping, settings, records, tally, table, book, ownList }),
  );
}

/** What New game last rolled is no preference worth asking about. */
const samePreferences = (a: Settings, b: Settings): boolean =>
  Object.entries(a).every(
    ([name, value]) =>
      name === 'board' || Object.entries(b).some((other) => other[0] === name && other[1] === value),
  );

const textOf = async (file: Blob) => decodeText(new Uint8Array(await file.arrayBuffer()), 'list');

async function importWordList(core: Core, list: Backup['ownList']): Promise<Fate> {
  if (list === null) return 'same';
  const mine = core.get().player.ownList;
  if (mine) return (await textOf(mine.file)) === (await textOf(list.file)) ? 'same' : 'kept';
  return createWordListActions(core)
    .loadOwnList(list.name, list.file)
    .then(
      () => (core.get().saving.ownListKept ? 'taken' : 'not-kept'),
      () => 'not-kept',
    );
}

function importTogether(core: Core, backup: Backup): Pick<ImportReport, 'tally' | 'table'> {
  const unlessRefused = () => (core.savedPlayer.trouble() ? 'not-kept' : 'taken');
  const [before, mine, theirs] = [savedTally.read(core), savedTable.read(core), backup.table];
  const joined = joinTallies(before, backup.tally);
  savedTally.save(core, joined);
  // A match that nobody has answered yet is kept too, but it is no win or loss.
  const countsOf = (some: Tally) => JSON.stringify(OPPONENTS.map((against) => headToHeads(some, against)));
  const tally = countsOf(joined) === countsOf(before) ? 'same' : unlessRefused();
  if (theirs === null) return { tally, table: 'same' };
  if (mine && mine.id !== theirs.id) return { tally, table: 'kept' };
  if (mine && mine.past.length >= theirs.past.length) return { tally, table: 'same' };
  savedTable.save(core, { ...theirs, onShow: false });
  return { tally, table: unlessRefused() };
}

function importBook(core: Core, theirs: Backup['book']): Fate {
  if (!theirs?.entries.length) return 'same';
  const mine = savedBook.read(core);
  const idsOf = ({ entries }: typeof theirs) => entries.map(({ id }) => id).join();
  if (mine?.entries.length) return idsOf(mine) === idsOf(theirs) ? 'same' : 'kept';
  savedBook.save(core, mine ? filledFrom(mine, theirs) : theirs);
  return core.savedPlayer.trouble() ? 'not-kept' : 'taken';
}

/** Adds to what is here, and takes nothing away. Rejects, having changed nothing, if the file is no backup. */
export async function importBackup(core: Core, file: Blob): Promise<ImportReport> {
  const { get, sync, savedPlayer } = core;
  const backup = await parseBackup(file);
  sync();
  const mine = get().player;
  const unlessRefused = () => (savedPlayer.trouble() ? 'not-kept' : 'taken');

  // The small records go first, and then the latest games, in case storage fills.
  const joined = mergeRecords(mine.records, backup.records);
  const records = joined === mine.records ? joined : savedPlayer.saveRecords(joined);
  const recordsFate = joined === mine.records ? 'same' : unlessRefused();
  const differs = !samePreferences(mine.settings, backup.settings);
  const takes = differs && samePreferences(mine.settings, DEFAULT_SETTINGS);
  const settings = takes ? savedPlayer.saveSettings(backup.settings) : mine.settings;
  const settingsFate = takes ? unlessRefused() : differs ? 'kept' : 'same';
  const together = importTogether(core, backup);
  const book = importBook(core, backup.book);

  const { takeIn } = createLibrary(core);
  const games = { added: 0, joined: 0, 'already-here': 0, 'not-kept': 0, damaged: backup.damaged };
  for (const saved of backup.games.toSorted((a, b) => b.savedAt - a.savedAt))
    if (!isDisposable(saved.game)) games[takeIn(saved)]++;
  sync({ settings, records });
  core.askToPersist();

  const wordList = await importWordList(core, backup.ownList);
  return { games, ...together, book, records: recordsFate, settings: settingsFate, wordList, backup };
}
