// Keeps the game in hand on the shelf, with the records that it earns.
import { calendarDate } from '../../core/game/calendar.ts';
import { dailyDateOf, dailyResultOf, NO_RESULT } from '../../core/game/daily.ts';
import { isDisposable, type Game, type SavedGame, type UnsavedEdits } from '../../core/game/game.ts';
import { unsavedEditsOf, type Play, type Transition } from '../../core/game/play.ts';
import { earnedBy } from '../../core/game/records.ts';
import type { Platform } from '../platform/platform.ts';
import { IN_HAND } from '../platform/storage.ts';
import { GAME, monthOf, ONLY, RECORDS, RESULTS } from '../shelf/play-kinds.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { selectStanding } from './selectors.ts';

export function readInHand({ session, local }: Platform): { id: string; openedAt: number } | null {
  const [, openedAt, id] = /^(\d+) (.+)$/.exec(session.get(IN_HAND) ?? local.get(IN_HAND) ?? '') ?? [];
  return id === undefined ? null : { id, openedAt: Number(openedAt) };
}

const wordingOf = ({ puzzle: { title, description, message } }: Game) =>
  [title, description, message].join('\n');

/** The record of a game, which follows on from the one on the shelf. */
export function savedFrom(shelf: Shelf, game: Game, now: number, rest?: Partial<SavedGame>): SavedGame {
  const before = shelf.peek(GAME, game.id)?.value;
  const isReworded = before !== undefined && wordingOf(before.game) !== wordingOf(game);
  const last = before?.wordedAt ?? 0;
  // The later wording wins a merge, so this one must be later even if another device's clock runs ahead.
  return { count: null, ...before, game, wordedAt: isReworded ? Math.max(now, last + 1) : last, ...rest };
}

const sameButForTime = (a: Game, b: Game): boolean =>
  a.puzzle === b.puzzle &&
  a.found === b.found &&
  a.help === b.help &&
  a.round === b.round &&
  a.match === b.match;

export function createSaver(shelf: Shelf, { now, minutesAheadOfUtc, local, session }: Platform) {
  /** The record of the game in hand as this tab last wrote or read it, and the play that went with it. */
  let held: SavedGame | undefined;
  let last: Play | undefined;
  let isSaving = false;
  /** The latest change to the game came from the shelf, and not from this tab's player. */
  let isFollowing = false;

  function saveGame(play: Play, isFromShelf: boolean): void {
    const { game, goal, openedAt } = play;
    const stored = shelf.peek(GAME, game.id)?.value;
    // A game that another tab has deleted stays deleted until it is played again.
    if (!stored && held?.game.id === game.id && sameButForTime(held.game, game)) return;
    isFollowing = isFromShelf || (isFollowing && last?.game === game && last.goal !== goal);
    const { goalFound, goalTotal } = selectStanding({ play });
    // A tab that only follows must write as little as it can, or it would clash with the typing that it follows.
    // Another tab's count is corrected only if the totals agree. Tabs with different dictionaries would never stop.
    const counts = goal !== null && (!isFollowing || (stored?.count?.total ?? goalTotal) === goalTotal);
    const rest = {
      ...(counts && { count: { found: goalFound, total: goalTotal } }),
      ...(!isFollowing && { edits: unsavedEditsOf(play) }),
    };
    void shelf.put(GAME, game.id, savedFrom(shelf, game, now(), rest));
    held = shelf.peek(GAME, game.id)?.value;
    if (!isFollowing)
      for (const storage of [session, local]) storage.set(IN_HAND, `${Math.round(openedAt)} ${game.id}`);
  }

  function saveRecords(transition: Transition): void {
    const { game, goal, openedAt } = transition.play;
    const dateAt = (time: number) => calendarDate(time, minutesAheadOfUtc());
    const earned = earnedBy(transition, dateAt(now()), dateAt(openedAt));
    if (earned) void shelf.put(RECORDS, ONLY, earned);
    const { assisted, solved } = game.help;
    if (dailyDateOf(game) === null || (game.found.length === 0 && !assisted)) return;
    const result = goal
      ? dailyResultOf(game, selectStanding(transition))
      : { ...NO_RESULT, assisted, solved };
    void shelf.put(RESULTS, monthOf(game.id), { [game.id]: result });
  }

  return {
    isSaving: () => isSaving,

    save(
      transition: Transition,
      { isOnScreen, isFromShelf }: { isOnScreen: boolean; isFromShelf: boolean },
    ): void {
      const { play, outcomes } = transition;
      const isSame =
        last?.game === play.game &&
        last.goal === play.goal &&
        last.mode === play.mode &&
        last.editing.original === play.editing.original;
      // A board that nobody has seen is only there so that there is always a game in hand.
      if (isSame || (!isOnScreen && !held && isDisposable(play.game))) return;
      isSaving = true;
      for (const outcome of outcomes) {
        if (outcome.kind === 'copied')
          void shelf.put(GAME, outcome.left.id, savedFrom(shelf, outcome.left, now(), { edits: undefined }));
        if (outcome.kind === 'returned')
          void shelf.discard(GAME, outcome.copyId, ({ value }) => value.game.round === null);
      }
      saveGame(play, isFromShelf);
      saveRecords(transition);
      last = play;
      isSaving = false;
    },

    /** Returns the game's unsaved edits. The previous game is deleted if it holds nothing of the player's. */
    takeUp(id: string): UnsavedEdits | undefined {
      const left = held?.game;
      [held, last] = [shelf.peek(GAME, id)?.value, undefined];
      isSaving = true;
      // The time spent on a daily counts even before its first word.
      if (left && left.id !== id && left.origin !== 'daily' && isDisposable(left))
        void shelf.discard(GAME, left.id, ({ value }) => isDisposable(value.game));
      isSaving = false;
      return held?.edits;
    },

    /** The record of the game in hand, if something else has changed it. */
    takeNews(id: string): SavedGame | undefined {
      const stored = shelf.peek(GAME, id)?.value;
      return stored && stored !== held ? (held = stored) : undefined;
    },
  };
}
