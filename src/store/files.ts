import { isBareSearch, withPaths } from '../formats/bare-grid.ts';
import { decodeText } from '../formats/decode.ts';
import { findLink } from '../formats/find-link.ts';
import { readPuzzle } from '../formats/read-puzzle.ts';
import { wordsOf, type Game } from '../game/game.ts';
import { samePuzzle } from '../game/merge.ts';
import { mergeRecords } from '../game/records.ts';
import { formatBackup, isBackup, parseBackup } from '../platform/backup.ts';
import { messageOf } from '../puzzle/input-error.ts';
import { MAX_PUZZLE_BYTES } from '../puzzle/limits.ts';
import { plural } from '../puzzle/plural.ts';
import { alterGame } from './editing.ts';
import type { Keeper } from './keeper.ts';
import type { Opening } from './opening.ts';
import type { Saving } from './saving.ts';
import type { Context } from './state.ts';
import type { WordListActions } from './word-list.ts';

export interface FileContext extends Context {
  readonly keeper: Keeper;
  readonly saving: Saving;
  readonly opening: Opening;
  readonly wordList: WordListActions;
}

/** One byte past the limit is enough for the reader to refuse a file by name. */
export const readTextFile = async (file: Blob): Promise<string> =>
  decodeText(new Uint8Array(await file.slice(0, MAX_PUZZLE_BYTES + 1).arrayBuffer()), 'puzzle');

/** A file that reads cleanly opens at once. Any other text is shown as it was read, to be corrected. */
export async function openFile(context: FileContext, file: File): Promise<void> {
  const { set, opening } = context;
  if (await isBackup(file)) return importBackup(context, file);
  let text: string;
  try {
    text = await readTextFile(file);
  } catch (error) {
    return set({ alert: `${file.name} was not opened. ${messageOf(error)}` });
  }
  if (text.trim() === '') return set({ alert: `${file.name} was not opened. It is empty.` });
  const link = findLink(text);
  if (link) return opening.openLink(link, true);
  const reading = tryReading(text);
  if (reading?.warnings.length !== 0)
    return set({ alert: null, dialog: { name: 'open', text, source: file.name } });
  const puzzle = isBareSearch(reading, text) ? withPaths(reading.puzzle, 'straight') : reading.puzzle;
  opening.openPuzzle({ ...puzzle, title: puzzle.title || file.name.replace(/\.\w+$/, '').trim() });
}

function tryReading(text: string) {
  try {
    return readPuzzle(text);
  } catch {
    // The dialog reads the text again, and shows the error beside it.
    return null;
  }
}

export async function exportBackup({ get, platform, keeper }: FileContext): Promise<void> {
  const { settings, records, ownList = null } = get();
  platform.download(
    'wordtrail-backup.json',
    await formatBackup({ games: keeper.list(), settings, records, ownList }),
  );
}

/** Adds to what is here, and takes nothing away. */
export async function importBackup(context: FileContext, file: File): Promise<void> {
  const { get, set, platform, keeper, saving, wordList } = context;
  try {
    const { games, damaged, settings, records, ownList } = await parseBackup(file);
    for (const { game, tally } of games.toReversed()) {
      const here = keeper.load(game.id);
      if (here === null) keeper.save(game, tally);
      else if (samePuzzle(here.puzzle, game.puzzle)) joinWords(context, here, game);
      else if (!keeper.list().some((saved) => samePuzzle(saved.game.puzzle, game.puzzle))) {
        keeper.save({ ...game, id: platform.newId(), origin: 'own' }, tally);
      }
    }
    saving.changeSettings(settings);
    saving.keepRecords(mergeRecords(get().records, records));
    const listInUse = get().ownList;
    if (ownList && !listInUse) await wordList.loadOwnList(ownList.name, ownList.file);
    const problems = [
      damaged > 0 && `${plural(damaged, 'damaged puzzle')} in the backup could not be read.`,
      ownList &&
        listInUse &&
        listInUse.name !== ownList.name &&
        `Your word list was kept in place of ${ownList.name}.`,
    ].filter((problem) => typeof problem === 'string');
    set({
      dialog: { name: 'puzzles', text: `Imported ${plural(games.length, 'puzzle')}.` },
      alert: problems.join(' ') || null,
    });
  } catch (error) {
    set({ alert: `${file.name} was not imported. ${messageOf(error)}` });
  }
}

function joinWords({ get, set, keeper }: FileContext, here: Game, imported: Game): void {
  const have = wordsOf(here.found);
  const joined = { ...here, found: [...here.found, ...imported.found.filter(({ word }) => !have.has(word))] };
  if (here.id === get().game.id) set(alterGame(get(), { ...get().game, found: joined.found }));
  else keeper.save(joined);
}
