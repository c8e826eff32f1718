// Between a game and its match: the round to play, and the player that comes of it.
import { createGame, type Game } from '../core/game/game.ts';
import { kindOf } from '../core/game/kinds.ts';
import { hasPlayed, joinPlayers, type Match, type Player } from '../core/game/match.ts';
import { isSprint, RACE_SECONDS, SPRINT_SECONDS, type Round } from '../core/game/round.ts';
import { sameAnswers } from '../core/game/same.ts';
import type { BoardChoice } from '../core/game/settings.ts';
import { DICE, DICE_NAMES } from '../core/puzzle/dice.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import { hasTargets, type Puzzle } from '../core/puzzle/puzzle.ts';
import { nameFor, namesOf } from './names.ts';

export const MAX_PLAYERS = 12;
export const TOO_MANY_PLAYERS = `That is past the limit of ${MAX_PLAYERS} players.`;

/** All that a link carries. */
export interface Challenge extends Pick<Match, 'id' | 'clock' | 'cancel' | 'players'> {
  readonly puzzle: Puzzle;
}

/** What New game would roll for another board of this kind. */
export function boardLike({ grid: { height, width }, scoring, language, rules }: Puzzle) {
  const set = DICE_NAMES.find(
    (name) => DICE[name].side === height && height === width && DICE[name].scoring === scoring,
  );
  return {
    dice: set ?? { height, width },
    language,
    quality: 'rich',
    min: rules.min,
  } satisfies Partial<BoardChoice>;
}

export function roundFor(puzzle: Puzzle, clock: Match['clock']): Round {
  if (clock === 'race') return { seconds: RACE_SECONDS, category: 'Race', result: null };
  if (clock !== 'sprint') return { seconds: clock, category: 'Match', result: null };
  return { seconds: SPRINT_SECONDS, category: { ...boardLike(puzzle), clock, list: null }, result: null };
}

export const createMatchGame = (id: string, puzzle: Puzzle, match: Match): Game => ({
  ...createGame(
    id,
    match.against === 'computer' ? 'rolled' : 'shared',
    puzzle,
    roundFor(puzzle, match.clock),
  ),
  match,
});

/** The clock on which others can play this game, or null if it has none to race against. */
export function clockOf({ puzzle, round }: Game): Match['clock'] | null {
  if (hasTargets(puzzle)) return 'race';
  return round && (isSprint(round) ? 'sprint' : round.seconds);
}

/** The game's own player, with times in the whole seconds that a link keeps. A word that was revealed first is not theirs. */
export function playerOf({ puzzle, found, help, round }: Game, id: string, name: string): Player {
  const inTime = found.filter(
    ({ word, spare, revealed }) => !spare && !revealed && (round?.result?.words.includes(word) ?? true),
  );
  const assisted = round?.result?.assisted ?? help.assisted;
  // Hints taken after an unhelped round are no part of it.
  const hints = assisted || !round ? help.hints.length : 0;
  const hintsAreHelp = kindOf(puzzle).wordsPerHint === null;
  return {
    id,
    name,
    words: inTime.map(({ word, at }) => ({ word, at: Math.min(Math.floor(at / 1000), RACE_SECONDS) * 1000 })),
    hints,
    saw: !assisted ? 'nothing' : help.solved ? 'answers' : hints === 0 || !hintsAreHelp ? 'board' : 'nothing',
  };
}

/**
 * Once the round is over, its player joins the others for good. Playing on changes nothing.
 * `twin` is a game on the same board, in which it could be seen off the clock.
 */
export function withOwnResult(game: Game, twin?: Game): Game {
  const { match, round } = game;
  if (!match || !round?.result || hasPlayed(match)) return game;
  const own = playerOf(game, match.me, match.name || nameFor('', namesOf(match.players)));
  const me: Player =
    twin && own.saw !== 'answers' ? { ...own, saw: twin.help.solved ? 'answers' : 'board' } : own;
  return { ...game, match: { ...match, players: joinPlayers(match.players, [me]) } };
}

export const isGameOf = ({ id, clock, cancel, puzzle }: Challenge, { match, puzzle: mine }: Game): boolean =>
  match?.id === id && match.clock === clock && match.cancel === cancel && sameAnswers(puzzle, mine);

/** Adds the players of a reply. It cannot change what the game's own player did. */
export function withReply(match: Match, reply: Pick<Challenge, 'players'>): Match {
  const others = reply.players.filter(({ id }) => id !== match.me || !hasPlayed(match));
  const players = joinPlayers(match.players, others);
  if (players.length > MAX_PLAYERS)
    throw new InputError(`This link would make ${players.length} players. ${TOO_MANY_PLAYERS}`);
  return { ...match, players };
}
