// The path that every event takes: update the play, save it, set the state once, and start any search.
import { calendarDate } from '../../core/game/calendar.ts';
import { isDisposable, type Game } from '../../core/game/game.ts';
import { startPlay, to, type Play, type Transition } from '../../core/game/play.ts';
import { recordsAfter } from '../../core/game/recording.ts';
import { isUnderway } from '../../core/game/round.ts';
import { createGoal } from '../../core/game/standing.ts';
import { update, type PlayEvent } from '../../core/game/update.ts';
import type { Platform } from '../platform/platform.ts';
import { sameGame, type SavedGames } from './saved-games.ts';
import type { SavedPlayer } from './saved-player.ts';
import { tallyOf } from './selectors.ts';
import { createSolver } from './solving.ts';
import { applyChange, MATCH_DIALOG, type Change, type State } from './state.ts';

/** These are not the player's moves, so they leave the status line as it is unless they have news. */
const QUIET: readonly PlayEvent['type'][] = [
  'focus',
  'tick',
  'advance-replay',
  'spotlight',
  'look-away',
  'look-back',
  'peek',
  'turn',
  'goal',
  'goal-failed',
  'goal-outdated',
];

export const todayOn = ({ now, minutesAheadOfUtc }: Platform): string =>
  calendarDate(now(), minutesAheadOfUtc());

export type Core = ReturnType<typeof createCore>;

export function createCore(
  { getState: get, setState }: { getState: () => State; setState: (state: State) => void },
  platform: Platform,
  games: SavedGames,
  savedPlayer: SavedPlayer,
) {
  const solveIfNeeded = createSolver(get, dispatch, platform);
  /** The game as another tab left it. Saving is that tab's business until the player changes it here. */
  let adopted: Game | null = null;
  let askedToPersist = false;

  const change = (some: Change): void => setState(applyChange(get(), some));

  function dispatch(event: PlayEvent, also?: Change): void {
    const before = get();
    const { play, outcomes } = update(before.play, event, platform.now());
    const speaks = outcomes.length > 0 || (before.outcomes.length > 0 && !QUIET.includes(event.type));
    if (play === before.play && !speaks && !also) return;
    const next = applyChange(before, { ...also, play, ...(speaks && { outcomes }) });
    const gameChanged = play.game !== before.play.game || play.goal !== before.play.goal;
    publish(gameChanged ? save(next, to(play, ...outcomes), play.game !== adopted) : next);
  }

  /** Puts another game in hand, and applies `first` to it before anyone sees it. */
  function switchTo(game: Game, screen: Change['screen'] = {}, first?: PlayEvent): void {
    const previous = get().play.game.id;
    if (previous !== game.id) games.putDown(previous);
    const started = startPlay(game, platform.now());
    const { play } = first ? update(started, first, platform.now()) : to(started);
    const next = { play, outcomes: [], screen: { alert: null, replacement: null, ...screen } };
    publish(save(applyChange(get(), next), to(play), true));
  }

  /** Takes in whatever else has written to storage, and tries again any write that failed. */
  function sync(player: Change['player'] = {}): void {
    const before = get();
    const settings = player.settings ?? savedPlayer.readSettings(before.player.settings);
    const records = savedPlayer.readRecords(player.records ?? before.player.records);
    const { goal } = before.play;
    const refiltered = goal && settings.familyFilter !== before.player.settings.familyFilter;
    const step = refiltered
      ? update(
          before.play,
          { type: 'goal', goal: createGoal(goal.solution, settings.familyFilter) },
          platform.now(),
        )
      : to(before.play);
    const next = applyChange(before, { play: step.play, player: { ...player, settings, records } });
    publish(save(next, step, Boolean(refiltered && player.settings)));
  }

  function publish(state: State): void {
    setState(state);
    solveIfNeeded();
    const { game } = state.play;
    // Some browsers put the question to the player, which must not happen against the clock.
    if (!askedToPersist && !isDisposable(game) && !isUnderway(game.round)) askToPersist();
  }

  function askToPersist(): void {
    if (askedToPersist) return;
    askedToPersist = true;
    void platform.askToPersist().then((persistent) => persistent && change({ saving: { persistent } }));
  }

  /** Writes the game and the records. Returns the state with whatever storage had to add to it. */
  function save(state: State, { play: mine, outcomes: own }: Transition, changedHere: boolean): State {
    for (const outcome of own) {
      if (outcome.kind === 'copied') games.save(outcome.left);
      if (outcome.kind === 'returned') games.remove(outcome.copyId);
    }
    const { play, outcomes: merged } = saveGame(mine, changedHere);
    const outcomes = [...own, ...merged];
    const today = todayOn(platform);
    const openedOn = calendarDate(play.openedAt, platform.minutesAheadOfUtc());
    const earned = recordsAfter(state.player.records, to(play, ...outcomes), today, openedOn);
    const records = earned === state.player.records ? earned : savedPlayer.saveRecords(earned);
    games.retry(play.game.id);
    savedPlayer.retry();

    return applyChange(state, {
      play,
      ...(merged.length > 0 && { outcomes }),
      player: { records, today },
      saving: { trouble: games.trouble() ?? savedPlayer.trouble(), revision: state.saving.revision + 1 },
      screen: {
        ...(outcomes.some(({ kind }) => kind === 'round-over') && {
          dialog: play.game.match ? MATCH_DIALOG : { name: 'summary' },
        }),
        ...(play.game.id !== mine.game.id && {
          alert: 'Another tab changed this puzzle too. Both versions are under Puzzles.',
        }),
      },
    });
  }

  /** Only a change made here updates the tally: tabs with different dictionaries would argue over it. */
  function saveGame(play: Play, changedHere: boolean): Transition {
    const game = games.save(play.game, changedHere ? tallyOf(play) : undefined);
    if (changedHere) platform.storage.setCurrentId(game.id);
    if (sameGame(game, play.game)) return to(play);
    const merged = update(play, { type: 'replaced', game }, platform.now());
    adopted = merged.play.game;
    if (adopted !== game) games.save(adopted, tallyOf(merged.play));
    return merged;
  }

  return { get, change, dispatch, switchTo, sync, askToPersist, platform, games, savedPlayer };
}
