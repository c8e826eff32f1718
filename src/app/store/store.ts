import { createStore, type StoreApi } from 'zustand/vanilla';
import { calendarDate } from '../../core/game/calendar.ts';
import { isDisposable } from '../../core/game/game.ts';
import { startPlay } from '../../core/game/play.ts';
import { NO_RECORDS } from '../../core/game/records.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../core/game/settings.ts';
import type { Platform } from '../platform/platform.ts';
import { messageOf } from '../../core/puzzle/input-error.ts';
import { createCore, todayOn, type Core } from './core.ts';
import { loadDaily } from './daily.ts';
import { loadPart } from './load-part.ts';
import { createOpening, rollPlainGame } from './opening.ts';
import { createPlayActions } from './play-actions.ts';
import { createSavedGames } from './saved-games.ts';
import { createSavedPlayer } from './saved-player.ts';
import type { Dialog, State } from './state.ts';
import { createWordListActions } from './word-list.ts';

export type { JobInput, JobName, JobOptions, JobOutput } from '../platform/jobs.ts';
export type { Photo } from '../platform/scan.ts';

export type Actions = ReturnType<typeof createGameStore>['actions'];

export interface GameStore {
  readonly state: StoreApi<State>;
  readonly actions: Actions;
  /** For the parts of the store that load on demand, such as `library.ts`. */
  readonly core: Core;
}

export function createGameStore(platform: Platform) {
  const games = createSavedGames(platform);
  const savedPlayer = createSavedPlayer(platform.storage);
  const currentId = platform.storage.currentId();
  const resumed = games.takeUp(currentId ?? '');
  const today = todayOn(platform);
  const lastSaved = resumed && games.peek(resumed.id)?.savedAt;
  const lastVisit = lastSaved ? calendarDate(lastSaved, platform.minutesAheadOfUtc()) : today;
  const state = createStore<State>(() => ({
    play: startPlay(resumed ?? rollPlainGame(platform.newId()), platform.now()),
    outcomes: [],
    player: {
      settings: savedPlayer.readSettings(DEFAULT_SETTINGS),
      records: savedPlayer.readRecords(NO_RECORDS),
      ownList: undefined,
      today,
      greetedOn: lastVisit,
    },
    saving: { trouble: null, ownListKept: true, persistent: false, revision: 0 },
    screen: { dialog: null, replacement: null, alert: null, firstVisit: false, update: null },
  }));
  const core = createCore(state, platform, games, savedPlayer);
  const { get, change, dispatch, switchTo, sync } = core;
  const opening = createOpening(core);
  const wordList = createWordListActions(core);
  const setAlert = (alert: string | null) => change({ screen: { alert } });

  const actions = {
    ...createPlayActions(core),
    ...opening,
    ...wordList,
    setAlert,
    checkDate: () => todayOn(platform) !== get().player.today && sync(),
    greet: () => change({ player: { greetedOn: get().player.today } }),
    endFirstVisit: () => change({ screen: { firstVisit: false } }),
    refresh: () => sync(),
    lookBack: () => get().screen.dialog === null && dispatch({ type: 'look-back' }),
    changeSettings: (some: Partial<Settings>) =>
      sync({
        settings: savedPlayer.saveSettings({ ...savedPlayer.readSettings(get().player.settings), ...some }),
      }),
    backToPlay: () => switchTo(get().play.game, { dialog: null }),
    startAfresh: () => switchTo(rollPlainGame(platform.newId()), { dialog: null }),
    tell: (text: string) => change({ outcomes: [{ kind: 'note', text }] }),
    cancelReplacement: () => change({ screen: { replacement: null } }),
    offerUpdate: (update: (() => void) | null) => change({ screen: { update } }),
    wouldLoseWork: () => games.wouldLoseWork() || !get().saving.ownListKept,
    now: platform.now,
    run: platform.run,
    newId: platform.newId,
    fetchText: platform.fetchText,
    download: platform.download,

    /** The reader is large, and most visits never open a file. */
    openFile: (file: File): Promise<void> =>
      loadPart(import('./files.ts'))
        .then(({ openFile }) => openFile(core, opening, file))
        .catch((error: unknown) => setAlert(messageOf(error))),

    showDialog(dialog: Dialog | null): void {
      // A dialog stops the clock. These two also let the board be seen while it stands still.
      if (dialog?.name === 'print' || dialog?.name === 'share') {
        if (opening.keepsSecret()) return;
        dispatch({ type: 'peek' });
      }
      dispatch({ type: dialog ? 'look-away' : 'look-back' }, { screen: { dialog, alert: null } });
    },

    /** Begins saving and solving. With no game to go on with, it opens on today's board, unless given a link. */
    async start(link: string | null = null): Promise<void> {
      void wordList.restoreOwnList();
      const placeholder = get().play.game;
      const wantsToday = link === null && (resumed === null || (isDisposable(resumed) && lastVisit < today));
      // If the board does not come, the one in hand will do.
      const daily = wantsToday ? await loadDaily(core, today, 'board').catch(() => null) : null;
      const untouched = get().play.game === placeholder && get().screen.dialog === null;
      if (daily && untouched) {
        change({ player: { greetedOn: today } });
        switchTo(games.takeUp(daily.id) ?? daily, { firstVisit: currentId === null });
      } else sync();
      if (wantsToday && !daily) setAlert('Today’s board could not be downloaded. Try again under Today.');
      platform.storage.setCurrentId(get().play.game.id);
      if (link !== null) await opening.openLink(link, resumed !== null);
      else if (platform.storage.textAt('table'))
        await import('./saved-together.ts').then(
          ({ returnToTable }) => returnToTable(core),
          () => {},
        );
    },
  };

  return { state, actions, core };
}
