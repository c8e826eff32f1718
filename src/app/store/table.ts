// The game at the table. It loads when first needed.
import type { Game } from '../../core/game/game.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { createMatchGame, playerOf } from '../../together/matches.ts';
import {
  championOf,
  createTable,
  nextRound,
  passTurn,
  pauseTimer,
  seatId,
  withList,
  type Table,
  type TableRules,
} from '../../together/table.ts';
import type { Core } from './core.ts';
import type { OpenGame } from './matches.ts';
import { rollPlainGame } from './opening.ts';
import { savedTable, TABLE_DIALOG } from './saved-together.ts';

const WAITING = { kind: 'note', text: 'Your game at the table waits under Together.' } as const;

const turnId = ({ id, past, turn }: Table) => `table-${id}-${past.length}-${turn}`;

export function createTableActions(core: Core, openGame: OpenGame) {
  const { get, switchTo, platform, games } = core;

  function update(changed: (table: Table, now: number) => Table): void {
    const table = savedTable.read(core);
    if (table) savedTable.save(core, changed(table, platform.now()));
  }

  const boardFor = async ({ way, dice, language }: TableRules, options?: JobOptions) =>
    way === 'real'
      ? null
      : platform.run(
          'roll',
          { request: { dice, language, quality: 'rich', seed: platform.newId() }, ownList: null },
          options,
        );

  /** Puts a finished turn's words on the table, and clears its game away before the next player sees it. */
  function endTurn(game: Game): void {
    const { words, hints, saw } = playerOf(game, '', '');
    const text = words.map(({ word }) => word.toLowerCase()).join(' ');
    update((table) =>
      turnId(table) === game.id && table.stage === 'lists'
        ? passTurn(withList(table, table.turn, { text, hints, saw }))
        : table,
    );
    const earlier = games.list().find((saved) => saved.game.match?.against !== 'table');
    if (game.id === get().play.game.id) {
      const next = (earlier && games.takeUp(earlier.game.id)) ?? rollPlainGame(platform.newId());
      switchTo(next, { dialog: TABLE_DIALOG }, { type: 'look-away' });
    }
    games.remove(game.id);
  }

  return {
    update,
    endTurn,

    show: () => update((table) => (table.onShow ? table : { ...table, onShow: true })),

    /**
     * However its screen was left, the timer must not run on unseen. Closing a game that is under way
     * leads to Together, which says where it stands: the board behind it is another game's.
     */
    leave(gameBehind: string): void {
      const { screen, play } = get();
      const table = savedTable.read(core);
      if (table === null || screen.dialog?.text === TABLE_DIALOG.text) return;
      update((held, now) => ({ ...pauseTimer(held, now), onShow: false }));
      const wasClosed =
        screen.dialog === null && play.game.id === gameBehind && play.game.id !== turnId(table);
      if (wasClosed && championOf(table) === undefined)
        core.dispatch(
          { type: 'look-away' },
          { screen: { dialog: { name: 'together' } }, outcomes: [WAITING] },
        );
    },

    noteWinner: (winner: number | null) =>
      update((table) => (table.stage !== 'scores' || table.winner === winner ? table : { ...table, winner })),

    async begin(rules: TableRules, options?: JobOptions): Promise<void> {
      const { names, way, dice, language, seconds, target } = rules;
      const puzzle = await boardFor(rules, options);
      savedTable.save(core, {
        ...createTable(platform.newId(), { names, way, dice, language, seconds, target }, puzzle),
        onShow: true,
      });
      core.askToPersist();
    },

    async playOn(scored: Table, points: readonly number[], options?: JobOptions): Promise<void> {
      const puzzle = await boardFor(scored, options);
      // A second tap, or a second tab, must not count the round again.
      update((table) =>
        table.past.length === scored.past.length ? nextRound(table, points, puzzle) : table,
      );
    },

    /** Starts the turn on the playing screen, or goes back to it. */
    takeTurn(table: Table): void {
      const { puzzle, seconds, turn, names } = table;
      const id = turnId(table);
      const begun = games.peek(id)?.game;
      if (begun && begun.round?.result !== null) return endTurn(begun);
      if (puzzle === null) return;
      const me = { me: seatId(turn), name: names[turn] ?? '', players: [] };
      const game = createMatchGame(id, puzzle, { id, against: 'table', clock: seconds, cancel: true, ...me });
      openGame(game, null, { type: 'resume' });
      if (get().play.game.id === id) core.dispatch({ type: 'resume' });
    },
  };
}
