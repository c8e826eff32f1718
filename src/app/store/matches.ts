// Challenges, and games against the computer. It loads when first needed.
import { isDisposable, type Game } from '../../core/game/game.ts';
import { hasPlayed, type Match } from '../../core/game/match.ts';
import { isUnderway } from '../../core/game/round.ts';
import { sameAnswers } from '../../core/game/same.ts';
import type { PlayEvent } from '../../core/game/update.ts';
import type { BoardRequest } from '../../make/generator/boards.ts';
import { requestFor } from '../../make/generator/options.ts';
import type { JobOptions } from '../platform/jobs.ts';
import { hasTargets, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { createRandom, hashText } from '../../core/puzzle/random.ts';
import { parseChallenge } from '../../together/challenge-link.ts';
import {
  boardLike,
  clockOf,
  createMatchGame,
  isGameOf,
  playerOf,
  roundFor,
  withOwnResult,
  withReply,
} from '../../together/matches.ts';
import { isStandIn, nameFor, namesOf, withoutNumber } from '../../together/names.ts';
import { playAsRival, type RivalId } from '../../together/rivals.ts';
import type { Score } from '../../together/scoring.ts';
import { meetingOf, withMeeting } from '../../together/tally.ts';
import type { Core } from './core.ts';
import { savedTally } from './saved-together.ts';
import { MATCH_DIALOG, type Dialog } from './state.ts';

export type OpenGame = (game: Game, dialog: Dialog | null, first?: PlayEvent) => void;
type Board = Omit<BoardRequest, 'seed'>;
type Terms = Pick<Match, 'name' | 'clock' | 'cancel'>;

const YOU = 'You';

export function createMatches(core: Core, openGame: OpenGame) {
  const { get, dispatch, switchTo, platform, games } = core;
  const inHand = () => get().play.game;
  const replace = (game: Game) => game !== inHand() && dispatch({ type: 'replaced', game });
  /** Short, since each is carried in the link. */
  const shortId = () => (hashText(platform.newId()) >>> 0).toString(36);
  const meetingFor = (id: string) => savedTally.read(core).meetings.find((meeting) => meeting.id === id);

  function noteBegun(match: Match): void {
    const tally = withMeeting(savedTally.read(core), meetingOf(match));
    savedTally.save(core, {
      ...tally,
      name:
        (match.against === 'friends' && !isStandIn(match.name) && withoutNumber(match.name)) || tally.name,
    });
  }

  /** Anyone can open a raced daily under Today, before the race or during a pause. */
  const playedAsDaily = ({ id, puzzle }: Game) =>
    (hasTargets(puzzle) ? games.list('daily-') : [])
      .map(({ game }) => game)
      .find((game) => game.id !== id && !isDisposable(game) && sameAnswers(game.puzzle, puzzle));

  const settle = (game: Game) => withOwnResult(game, playedAsDaily(game));

  function createMatch({ name, clock, cancel }: Terms): Match {
    const terms = { name: nameFor(name, []), clock, cancel: cancel && clock !== 'race' };
    return { id: shortId() + shortId(), against: 'friends', me: shortId(), players: [], ...terms };
  }

  function begin(game: Game): void {
    if (game.match) noteBegun(game.match);
    openGame(game, null, { type: 'resume' });
  }

  /** For a round that no Start button leads to. It is accepted when the countdown ends. */
  function countDownTo({ match, ...game }: Game): void {
    if (match)
      openGame(
        { ...game, match: { ...match, name: '' } },
        { name: 'together', text: 'countdown', source: match.name },
      );
  }

  const gameFor = (puzzle: Puzzle, match: Match) => createMatchGame(`match-${match.id}`, puzzle, match);

  const roll = (board: Board, options?: JobOptions) =>
    platform.run('roll', { request: { ...board, seed: platform.newId() }, ownList: null }, options);

  async function anotherLike(puzzle: Puzzle, options?: JobOptions): Promise<Puzzle> {
    if (hasTargets(puzzle))
      return (await platform.run('make', requestFor(puzzle, platform.newId()), options)).puzzle;
    const { rules, scoring, names } = puzzle;
    return { ...(await roll(boardLike(puzzle), options)), rules, scoring, names };
  }

  async function gameAgainst(
    rival: RivalId,
    board: Board,
    seconds: number,
    cancel: boolean,
    options?: JobOptions,
  ) {
    const puzzle = await roll(board, options);
    const solution = await platform.run('solve', { puzzle, ownList: null }, options);
    const players = [playAsRival(rival, solution, seconds, createRandom(platform.newId()))];
    return gameFor(puzzle, {
      ...createMatch({ name: YOU, clock: seconds, cancel }),
      against: 'computer',
      players,
    });
  }

  return {
    playComputer: async (...terms: Parameters<typeof gameAgainst>) => begin(await gameAgainst(...terms)),
    playComputerAgain: async (...terms: Parameters<typeof gameAgainst>) =>
      countDownTo(await gameAgainst(...terms)),

    async challenge(board: Board, terms: Terms, options?: JobOptions): Promise<void> {
      begin(gameFor(await roll(board, options), createMatch(terms)));
    },

    /** Races the word search or mosaic in hand from its start, as a game of its own. */
    race(name: string): void {
      const { puzzle, found, help } = inHand();
      const game = gameFor(puzzle, createMatch({ name, clock: 'race', cancel: false }));
      begin({
        ...game,
        help: { ...game.help, assisted: help.assisted || found.length > 0, solved: help.solved },
      });
    },

    /** Makes a challenge of the game in hand, which is over. */
    send(name: string, cancel: boolean): void {
      const game = settle(inHand());
      const created = createMatch({ name, cancel, clock: clockOf(game) ?? 'race' });
      const me = playerOf(game, created.me, created.name);
      const match = { ...created, players: [me] };
      noteBegun(match);
      // A game has one match, so one against the computer is sent as a copy.
      if (game.match)
        return openGame({ ...game, id: `match-${match.id}`, origin: 'shared', match }, MATCH_DIALOG);
      dispatch({ type: 'replaced', game: { ...game, match } }, { screen: { dialog: MATCH_DIALOG } });
      if (get().player.ownList) dispatch({ type: 'goal-outdated' });
    },

    async rematch(options?: JobOptions): Promise<void> {
      const { puzzle, match } = inHand();
      if (match)
        countDownTo(
          gameFor(
            await anotherLike(puzzle, options),
            createMatch({ ...match, name: withoutNumber(match.name) }),
          ),
        );
    },

    /** Rejects if the link cannot be used. */
    async openChallenge(fragment: string, onRead: () => void): Promise<void> {
      const challenge = await parseChallenge(fragment);
      onRead();
      const { puzzle, ...terms } = challenge;
      const known = [inHand(), ...games.list().map(({ game }) => game)].find((game) =>
        isGameOf(challenge, game),
      );
      if (known?.match) {
        const settled = settle(known);
        const game = { ...settled, match: withReply(settled.match ?? known.match, challenge) };
        if (known === inHand()) {
          dispatch({ type: 'look-away' });
          return dispatch(
            { type: 'replaced', game: { ...inHand(), match: game.match } },
            { screen: { dialog: MATCH_DIALOG, alert: null } },
          );
        }
        games.takeUp(game.id);
        return openGame(games.save(game), MATCH_DIALOG);
      }
      // The game may have been deleted since it was played.
      const me = challenge.players.find(({ id }) => id === meetingFor(challenge.id)?.me);
      const match: Match = { ...terms, against: 'friends', me: me?.id ?? shortId(), name: me?.name ?? '' };
      const game = createMatchGame(`match-${platform.newId()}`, puzzle, match);
      openGame(me ? { ...game, round: null } : game, MATCH_DIALOG);
    },

    /** Whether the board in hand was uncovered before, in a game since restarted or deleted, or as a daily. */
    isSecondTry(game: Game): boolean {
      const { match, round, playedMs } = game;
      if (match === undefined || round === null) return match !== undefined;
      return playedMs === 0 && (meetingFor(match.id) ?? playedAsDaily(game)) !== undefined;
    },

    /** Uncovers the board of the challenge in hand. */
    accept(name: string, secondTry: boolean): void {
      const game = inHand();
      if (!game.match || hasPlayed(game.match) || game.round?.result) return;
      const { against, players } = game.match;
      const match = { ...game.match, name: against === 'computer' ? YOU : nameFor(name, namesOf(players)) };
      const help = { ...game.help, assisted: game.help.assisted || secondTry };
      const fresh = !isUnderway(game.round) && {
        round: roundFor(game.puzzle, match.clock),
        found: [],
        playedMs: 0,
      };
      noteBegun(match);
      switchTo({ ...game, ...fresh, match, help }, { dialog: null }, { type: 'resume' });
    },

    /** For someone who played in another browser, and has opened a reply in this one. */
    claim(id: string): void {
      const game = inHand();
      const name = game.match?.players.find((player) => player.id === id)?.name;
      if (game.match && name) replace({ ...game, round: null, match: { ...game.match, me: id, name } });
    },

    finish: () => replace(settle(inHand())),

    record: (match: Match, ranking: readonly Score[]) =>
      savedTally.save(core, withMeeting(savedTally.read(core), meetingOf(match, ranking))),
  };
}
