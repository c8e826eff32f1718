import { isDisposable, wordsOf, type Game, type SavedGame, type Tally } from '../../core/game/game.ts';
import { mergeWithSaved } from '../../core/game/merge.ts';
import { isUnderway } from '../../core/game/round.ts';
import { samePuzzle } from '../../core/game/same.ts';
import type { Platform } from '../platform/platform.ts';
import type { Trouble } from '../platform/record-storage.ts';
import { GAME_FORM } from '../platform/stored-forms.ts';

const GAME = 'game.';

export const asSaved = (game: Game): SavedGame => ({
  game,
  tally: null,
  undone: [],
  revision: 0,
  savedAt: 0,
});

/** Outside a round, time that has merely passed is not worth a write. */
function fingerprint({ game, ...rest }: SavedGame): string {
  const playedMs = isUnderway(game.round) ? game.playedMs : 0;
  return JSON.stringify(GAME_FORM.format({ ...rest, game: { ...game, playedMs }, savedAt: 0 }));
}

export const sameGame = (a: Game, b: Game): boolean =>
  a === b || fingerprint(asSaved(a)) === fingerprint(asSaved(b));

export type SavedGames = ReturnType<typeof createSavedGames>;

/** Keeps games in storage, merged with other tabs' changes, and in memory while storage refuses them. */
export function createSavedGames({ storage, now, newId }: Platform) {
  /** Each game as this tab last saw it in storage. */
  const bases = new Map<string, SavedGame>();
  const unkept = new Map<string, { saved: SavedGame; trouble: Trouble }>();

  /** A game is checked word by word when it is read, which is too much to repeat for each word found. */
  const lastRead = new Map<string, { text: string | null; saved: SavedGame }>();

  function read(id: string): SavedGame | null {
    const text = storage.textAt(GAME + id);
    const known = lastRead.get(id);
    if (known?.text === text) return known.saved;
    const found = storage.read(GAME + id, GAME_FORM);
    const saved = found && { ...found, game: { ...found.game, id } };
    if (saved) lastRead.set(id, { text, saved });
    return saved;
  }

  function write(saved: SavedGame): Trouble | null {
    const { id } = saved.game;
    const trouble = storage.write(GAME + id, GAME_FORM, saved);
    if (trouble === null) lastRead.set(id, { text: storage.textAt(GAME + id), saved });
    return trouble;
  }

  const peek = (id: string): SavedGame | null => unkept.get(id)?.saved ?? read(id);

  const ids = (): string[] => [
    ...new Set([...storage.keys(GAME).map((key) => key.slice(GAME.length)), ...unkept.keys()]),
  ];

  /** Returns the game as it now stands, which has a new id if another tab edited it differently. */
  function save(mine: Game, tally?: Tally | null): Game {
    const stored = read(mine.id);
    const known = bases.get(mine.id);
    // A game that another tab has deleted stays deleted until it is played again.
    if (known && !stored && !unkept.has(mine.id) && sameGame(mine, known.game)) return mine;
    const base = known ?? asSaved({ ...mine, found: [] });
    const game = stored && !sameGame(stored.game, base.game) ? mergeWithSaved(base, mine, stored) : mine;
    const lastTally = (unkept.get(mine.id)?.saved ?? stored)?.tally ?? null;
    unkept.delete(mine.id);
    if (game === null) return save({ ...mine, id: newId(), origin: 'own' }, tally);

    const have = wordsOf(game.found);
    const everFound = new Set([...(stored?.undone ?? []), ...wordsOf(base.game.found)]);
    const edits = samePuzzle(mine.puzzle, base.game.puzzle) ? 0 : 1;
    const saved = {
      game,
      undone: [...everFound].filter((word) => !have.has(word)),
      tally: tally === undefined ? lastTally : tally,
      revision: Math.max(base.revision, stored?.revision ?? 0) + edits,
      savedAt: now(),
    };
    // Writing what is already there would wake the other tabs for nothing, and they this one, for ever.
    const trouble = stored && fingerprint(stored) === fingerprint(saved) ? null : write(saved);
    if (trouble) unkept.set(game.id, { saved, trouble });
    bases.set(game.id, trouble ? (stored ?? base) : saved);
    return game;
  }

  function remove(id: string): void {
    if (read(id)) storage.remove(GAME + id);
    unkept.delete(id);
    bases.delete(id);
    lastRead.delete(id);
  }

  return {
    save,
    remove,
    peek,

    /** Stores a record as it is, dates and all. If storage refuses it, it is not kept. */
    put(saved: SavedGame): Trouble | null {
      const trouble = write(saved);
      if (trouble === null) unkept.delete(saved.game.id);
      return trouble;
    },

    ids,

    /** The latest first. Reading thousands is slow, so a caller that wants a few says how their ids begin. */
    list: (idStart = ''): SavedGame[] =>
      ids()
        .flatMap((id) => (id.startsWith(idStart) && peek(id)) || [])
        .sort((a, b) => b.savedAt - a.savedAt),

    /** Lets go of a game that has been read, so that memory does not grow with the games played. */
    forget: (id: string) => lastRead.delete(id),

    /** Takes a game up, so that later changes are measured from here. */
    takeUp(id: string): Game | null {
      const saved = peek(id);
      if (saved === null) bases.delete(id);
      else if (!unkept.has(id)) bases.set(id, saved);
      return saved?.game ?? null;
    },

    /** Puts down the game in hand. One that holds nothing of the player's is not kept. */
    putDown(id: string): void {
      const saved = peek(id);
      if (saved && isDisposable(saved.game)) remove(id);
      else if (!unkept.has(id)) bases.delete(id);
      lastRead.delete(id);
    },

    /** Tries again with the games that storage refused, apart from the one in hand. */
    retry(currentId: string): void {
      for (const [id, { saved }] of new Map(unkept)) if (id !== currentId) save(saved.game, saved.tally);
    },

    trouble: (): Trouble | null => [...unkept.values()][0]?.trouble ?? null,
    wouldLoseWork: (): boolean => [...unkept.values()].some(({ saved }) => !isDisposable(saved.game)),
  };
}
