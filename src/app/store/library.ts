// What can be done to stored games, the one in hand among them. It loads when first needed.
import { dailyId } from '../../core/game/daily.ts';
import { hasOwnProgress } from '../../core/game/editing.ts';
import {
  createGame,
  isDisposable,
  isLiveMatch,
  restartGame,
  titleOf,
  type Game,
  type SavedGame,
  type Tally,
} from '../../core/game/game.ts';
import { joinPaperwork, joinProgress } from '../../core/game/merge.ts';
import { NO_RESULT, withResult } from '../../core/game/records.ts';
import { refitWords } from '../../core/game/refit.ts';
import { isUnderway } from '../../core/game/round.ts';
import { formatUnworded, sameAnswers } from '../../core/game/same.ts';
import { DELETED } from '../platform/record-storage.ts';
import { GAME_FORM } from '../platform/stored-forms.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { hashText } from '../../core/puzzle/random.ts';
import type { Core } from './core.ts';
import { rollPlainGame } from './opening.ts';
import { asSaved, sameGame } from './saved-games.ts';
import { daysLeftFor } from './tidy.ts';

export interface Deleted {
  readonly key: string;
  readonly saved: SavedGame;
  readonly daysLeft: number;
  /** Storage had no room for it, so it goes when this tab does. */
  readonly inMemory: boolean;
}

export type Arrival = 'added' | 'joined' | 'already-here' | 'not-kept';

export type Library = ReturnType<typeof createLibrary>;

export function createLibrary({ get, dispatch, switchTo, sync, platform, games, savedPlayer }: Core) {
  const { storage } = platform;
  const inHand = (id: string) => id === get().play.game.id;
  const daysLeft = (key: string) => daysLeftFor(key, platform.now());

  /** Acts on the game as it is now, which may be later than a card has shown it. */
  function alter(id: string, changed: (game: Game) => Game, tally?: Tally | null): void {
    if (inHand(id)) return dispatch({ type: 'replaced', game: changed(get().play.game) });
    const game = games.takeUp(id);
    if (game) games.save(changed(game), tally);
    sync();
  }

  /** Returns the key by which it can be restored. */
  function keepRestorable(saved: SavedGame): string {
    const key = `${DELETED}${Math.round(platform.now())}.${platform.newId()}`;
    storage.write(key, GAME_FORM, saved);
    return key;
  }

  /** Adds a game from elsewhere, or joins it to the one that is here. It takes nothing away. */
  function takeIn(incoming: SavedGame): Arrival {
    const { game } = incoming;
    const here = games.peek(game.id);
    if (here === null) return games.put(incoming) ? 'not-kept' : 'added';
    if (!sameAnswers(here.game.puzzle, game.puzzle)) {
      // The id follows from the board, so that taking it in again finds it.
      const id = `${game.id}-${(hashText(formatUnworded(game.puzzle)) >>> 0).toString(36)}`;
      return takeIn({ ...incoming, game: { ...game, id, origin: 'own' } });
    }
    const { puzzle, origin } = incoming.revision > here.revision ? game : here.game;
    const joined = { ...joinProgress(here.game, game), puzzle, origin };
    if (sameGame(joined, here.game)) return 'already-here';
    const trouble = games.put({
      game: joined,
      tally: [here, incoming].find((one) => one.game.found.length === joined.found.length)?.tally ?? null,
      undone: here.undone.filter((word) => !joined.found.some((found) => found.word === word)),
      revision: Math.max(here.revision, incoming.revision),
      savedAt: Math.max(here.savedAt, incoming.savedAt),
    });
    return trouble ? 'not-kept' : 'joined';
  }

  return {
    takeIn,
    alter,
    listGames: (also?: ReadonlySet<string>): SavedGame[] =>
      games.list().filter(({ game }) => inHand(game.id) || also?.has(game.id) || !isDisposable(game)),
    listUnreadable: storage.unreadable,

    /** The latest first. */
    listDeleted: (): Deleted[] =>
      storage
        .keys(DELETED)
        .filter((key) => daysLeft(key) > 0)
        .sort()
        .reverse()
        .flatMap((key) => {
          const saved = storage.read(key, GAME_FORM);
          return saved ? { key, saved, daysLeft: daysLeft(key), inMemory: storage.isInMemory(key) } : [];
        }),

    /** Removes a damaged record, or a deleted game, for good. */
    discard(key: string): void {
      storage.remove(key);
      sync();
    },

    restart(id: string): string | null {
      sync();
      const saved = games.peek(id);
      if (saved === null) return null;
      const key = keepRestorable(saved);
      if (inHand(id)) switchTo(restartGame(get().play.game));
      else alter(id, restartGame, saved.tally && { ...saved.tally, found: 0 });
      return key;
    },

    rename: (id: string, title: string) =>
      alter(id, (game) => ({ ...game, origin: 'own', puzzle: { ...game.puzzle, title } })),

    copy(puzzle: Puzzle, from?: Game): void {
      if (from && isLiveMatch(from)) return;
      const copy = createGame(platform.newId(), 'own', { ...puzzle, title: `${titleOf(puzzle)} (copy)` });
      games.save({ ...copy, paperwork: from?.paperwork && { ...from.paperwork, printed: [] } });
      // The copy shows the board that the round keeps covered.
      if (from && isUnderway(from.round))
        alter(from.id, (game) => ({ ...game, help: { ...game.help, assisted: true } }));
      else sync();
    },

    deleteGame(id: string): string | null {
      const saved = games.peek(id);
      games.remove(id);
      if (inHand(id)) switchTo(rollPlainGame(platform.newId()));
      const { records } = get().player;
      const { assisted = false, solved = false } = saved?.game.origin === 'daily' ? saved.game.help : {};
      const marked = withResult(records, id, { ...NO_RESULT, assisted, solved });
      // Whatever was waiting for room comes before the deleted game's own copy.
      sync({ records: marked === records ? records : savedPlayer.saveRecords(marked) });
      const key = saved && keepRestorable(saved);
      sync();
      return key;
    },

    /** For answers that are shown away from the board. */
    markSolved(id: string): void {
      const help = { assisted: true, solved: true };
      const records = withResult(get().player.records, id, { ...NO_RESULT, ...help });
      // A daily may have no game yet.
      if (id.startsWith(dailyId(''))) sync({ records: savedPlayer.saveRecords(records) });
      alter(id, (game) => ({ ...game, help: { ...game.help, ...help } }));
    },

    /** Undoes a deletion or a restart. False if it is gone, or there is no room for it. */
    restore(key: string): boolean {
      const saved = storage.read(key, GAME_FORM);
      if (saved === null) return false;
      const inMemory = storage.isInMemory(key);
      // Its own room may be all that there is.
      if (!inMemory) storage.remove(key);
      const restored = takeIn(saved) !== 'not-kept';
      if (restored) storage.remove(key);
      else if (!inMemory) storage.write(key, GAME_FORM, saved);
      sync();
      return restored;
    },

    /** Puts the puzzle back as it was before its unsaved edits. Words found since then stay restorable. */
    discardEdits(): void {
      const { play } = get();
      const { game } = play;
      const { original } = play.editing;
      if (original === null) return;
      if (hasOwnProgress(play) && !sameAnswers(game.puzzle, original.puzzle))
        keepRestorable({
          ...(games.peek(game.id) ?? asSaved(game)),
          game: { ...game, id: platform.newId() },
        });
      if (original.id !== game.id) {
        games.remove(game.id);
        const first = games.takeUp(original.id) ?? original;
        return switchTo({ ...first, paperwork: joinPaperwork(first.paperwork, game.paperwork) });
      }
      const { kept } = refitWords(game.puzzle.grid, original.puzzle, game.found);
      const reverted = { ...game, origin: original.origin, puzzle: original.puzzle, found: kept };
      games.save(reverted, sameAnswers(game.puzzle, original.puzzle) ? undefined : null);
      switchTo(reverted);
    },
  };
}
