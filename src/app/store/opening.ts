import { formatPuzzle } from '../../core/puzzle/file/puzzle-file.ts';
import type { DailyKind } from '../../core/game/daily.ts';
import {
  createGame,
  isDisposable,
  isLiveMatch,
  titleOf,
  type Game,
  type Origin,
} from '../../core/game/game.ts';
import { hasUnsavedEdits, type Play } from '../../core/game/play.ts';
import { createRound } from '../../core/game/round.ts';
import { samePuzzle } from '../../core/game/same.ts';
import type { BoardChoice } from '../../core/game/settings.ts';
import type { PlayEvent } from '../../core/game/update.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { rollPuzzle } from '../../core/puzzle/dice.ts';
import { messageOf } from '../../core/puzzle/input-error.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { createRandom, hashText } from '../../core/puzzle/random.ts';
import type { Core } from './core.ts';
import { loadDaily } from './daily.ts';
import { loadPart } from './load-part.ts';
import type { Dialog } from './state.ts';

/** Without an ending. */
export const fileNameOf = (title: string): string =>
  title
    .replaceAll('×', 'x')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
    ?.join('-')
    .slice(0, 60) || 'puzzle';

export const fileNameFor = (puzzle: Puzzle, suffix = ''): string =>
  `${fileNameOf(titleOf(puzzle))}${suffix}.txt`;

export const rollPlainGame = (id: string): Game =>
  createGame(id, 'rolled', rollPuzzle('modern', createRandom(id)));

export type Opening = ReturnType<typeof createOpening>;

/** Every way of putting another game in hand. */
export function createOpening(core: Core) {
  const { get, change, dispatch, switchTo, platform, games } = core;

  /** Resumes the game if it is stored. Unsaved edits are asked about first. */
  function open(game: Game, dialog: Dialog | null = null, first?: PlayEvent): void {
    const replacement = () => switchTo(games.takeUp(game.id) ?? game, { dialog }, first);
    if (game.id === get().play.game.id) dispatch({ type: 'look-back' }, { screen: { dialog } });
    else if (hasUnsavedEdits(get().play)) change({ screen: { replacement } });
    else replacement();
  }

  /** Someone else's puzzle has an id of its own, so that opening it again resumes it. */
  function openBorrowed(name: string, origin: Origin, puzzle: Puzzle): void {
    const saved = games.peek(name);
    open(
      createGame(saved && !samePuzzle(saved.game.puzzle, puzzle) ? platform.newId() : name, origin, puzzle),
    );
  }

  /** Whether the board in hand may not leave the screen. If so, the player is told. */
  function keepsSecret(): boolean {
    const secret = isLiveMatch(get().play.game);
    if (secret)
      change({ screen: { alert: 'This board can be saved, shared or printed once your round is over.' } });
    return secret;
  }

  return {
    openGame: open,
    keepsSecret,

    saveFile(): void {
      if (keepsSecret()) return;
      const { puzzle } = get().play.game;
      platform.download(fileNameFor(puzzle), formatPuzzle(puzzle));
      dispatch({ type: 'saved-to-file', fileName: fileNameFor(puzzle) });
    },

    openPuzzle: (
      puzzle: Puzzle,
      { mode = 'play', dialog }: { mode?: Play['mode']; dialog?: Dialog | null } = {},
    ) => open(createGame(platform.newId(), 'own', puzzle), dialog, { type: 'mode', mode }),

    openBundled: (id: string, puzzle: Puzzle) => openBorrowed(id, 'bundled', puzzle),

    async roll({ dice, language, quality, min, clock }: BoardChoice, options?: JobOptions): Promise<void> {
      const choice = { dice, language, quality, min };
      const seed = platform.newId();
      const ownList = get().player.ownList ?? null;
      // Plain dice need no word data, so they never wait for it.
      const rolled =
        typeof dice === 'string' && language === 'en' && quality === 'rolled'
          ? rollPuzzle(dice, createRandom(seed))
          : await platform.run('roll', { request: { ...choice, seed }, ownList }, options);
      const puzzle = { ...rolled, rules: { ...rolled.rules, min: min ?? rolled.rules.min } };
      const round = clock === null ? null : createRound({ ...choice, clock, list: ownList?.name ?? null });
      open(createGame(seed, 'rolled', puzzle, round), null, { type: 'resume' });
    },

    async openDaily(date: string, kind: DailyKind = 'board', options?: JobOptions): Promise<void> {
      const game = await loadDaily(core, date, kind, options);
      // An untouched board of an earlier release makes way for the one that everyone else has.
      const stored = games.peek(game.id)?.game;
      const outdated = stored && isDisposable(stored) && !samePuzzle(stored.puzzle, game.puzzle);
      if (outdated) games.remove(game.id);
      if (date === get().player.today) change({ player: { greetedOn: date } });
      if (outdated && game.id === get().play.game.id) switchTo(game, { dialog: null });
      else open(game);
    },

    /** `keepBoard` is false on a first visit, when the board in hand is one that nobody has seen. */
    async openLink(fragment: string, keepBoard: boolean): Promise<void> {
      const remedy = 'open the link in a new tab';
      const keep = () => {
        const { game } = get().play;
        if (keepBoard && game.origin === 'rolled' && isDisposable(game))
          dispatch({ type: 'replaced', game: { ...game, origin: 'own' } });
      };
      try {
        if (fragment.startsWith('c')) {
          const { createMatches } = await loadPart(import('./matches.ts'), remedy);
          return await createMatches(core, open).openChallenge(fragment, keep);
        }
        const { parseLink } = await loadPart(import('../../core/puzzle/file/link.ts'), remedy);
        const puzzle = await parseLink(fragment);
        keep();
        openBorrowed(`shared-${(hashText(formatPuzzle(puzzle)) >>> 0).toString(36)}`, 'shared', puzzle);
      } catch (error) {
        change({ screen: { alert: messageOf(error) } });
      }
    },
  };
}
