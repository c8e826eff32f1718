// The one function that scores a challenge, a game against the computer and a round at the table.
import type { Match, Player } from '../core/game/match.ts';
import { secondsBought, SPRINT_SECONDS } from '../core/game/round.ts';
import type { Puzzle } from '../core/puzzle/puzzle.ts';
import { scoreLength } from '../core/puzzle/scoring.ts';
import type { Answer, Solution } from '../core/puzzle/solution.ts';
import { countLetters } from '../core/puzzle/spelling.ts';
import { findPath } from '../core/solver/find-path.ts';
import { seatNames } from './names.ts';

/** The table's word on a verdict: it is a word after all, it is not, or it scores though it is shared. */
export const RULINGS = ['allow', 'strike', 'unshare'] as const;
export type Ruling = (typeof RULINGS)[number];

export interface Terms extends Pick<Match, 'clock' | 'cancel'> {
  /** By folded word, so that a ruling holds for everyone who has it. */
  readonly rulings?: Readonly<Record<string, Ruling>>;
}

export interface Judged {
  readonly word: string;
  readonly at: number;
  readonly verdict: 'counts' | 'shared' | 'refused' | 'late';
  readonly points: number;
  /** Null if it is not one of the board's words. */
  readonly answer: Answer | null;
}

export interface Score {
  readonly player: Player;
  /** The player's name, with a number if somebody else has it too. */
  readonly name: string;
  /** Each word once, in the order found. */
  readonly words: readonly Judged[];
  /** In a race, one for each word. */
  readonly points: number;
  /** When the last word that counts was found, which settles a race. */
  readonly lastAt: number;
  /** From 1. Those who tie share a place. */
  readonly place: number;
}

export interface Scores {
  /** The winner first. */
  readonly ranking: readonly Score[];
  /** The common words that nobody found, the best first. */
  readonly unfound: readonly Answer[];
}

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const bestFirst = (a: Answer, b: Answer): number =>
  b.score - a.score || b.word.length - a.word.length || compareText(a.word, b.word);

/** Takes nothing from the players but their words and times. Their order makes no difference. */
export function scorePlayers(
  puzzle: Puzzle,
  solution: Solution,
  players: readonly Player[],
  { clock, cancel, rulings = {} }: Terms,
): Scores {
  const isRace = clock === 'race';
  const answers = new Map(solution.answers.map((answer) => [answer.word, answer]));

  function judge({ words }: Player): Judged[] {
    const seen = new Set<string>();
    let deadline = 1000 * (isRace ? Infinity : clock === 'sprint' ? SPRINT_SECONDS : clock);
    return words
      .toSorted((a, b) => a.at - b.at)
      .filter(({ word }) => !seen.has(word) && seen.add(word))
      .map(({ word, at }) => {
        const answer = answers.get(word) ?? null;
        const isGood = rulings[word] ? rulings[word] !== 'strike' : answer !== null;
        if (!isGood || at > deadline)
          return { word, at, answer, verdict: isGood ? 'late' : 'refused', points: 0 };
        if (clock === 'sprint') deadline += 1000 * secondsBought(word, puzzle.scoring);
        const worth = answer?.score ?? Math.max(1, scoreLength(countLetters(word), puzzle.scoring));
        return { word, at, answer, verdict: 'counts', points: isRace ? 1 : worth };
      });
  }

  const lists = players
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((player) => ({ player, words: judge(player) }));
  const finders = new Map<string, number>();
  for (const { word, verdict } of lists.flatMap(({ words }) => words))
    if (verdict === 'counts') finders.set(word, (finders.get(word) ?? 0) + 1);
  const isShared = ({ word, verdict }: Judged) =>
    cancel && verdict === 'counts' && finders.get(word) !== 1 && rulings[word] !== 'unshare';

  const names = seatNames(lists.map(({ player }) => player.name));
  const scores = lists.map(({ player, words: own }, i) => {
    const words = own.map((word): Judged =>
      isShared(word) ? { ...word, verdict: 'shared', points: 0 } : word,
    );
    return {
      player,
      name: names[i] ?? player.name,
      words,
      points: words.reduce((sum, { points }) => sum + points, 0),
      lastAt: words.findLast(({ verdict }) => verdict === 'counts')?.at ?? 0,
    };
  });
  type Placed = (typeof scores)[number];
  const lead = (a: Placed, b: Placed) => a.points - b.points || (isRace ? b.lastAt - a.lastAt : 0);
  return {
    ranking: scores
      .map((score) => ({ ...score, place: 1 + scores.filter((other) => lead(other, score) > 0).length }))
      .sort((a, b) => a.place - b.place),
    unfound: [...answers.values()]
      .filter(({ word, common, rude }) => common && !rude && !finders.has(word))
      .sort(bestFirst),
  };
}

export type Fault = 'short' | 'off-board' | 'unknown';

/** Why a word is not one of a dice board's, and where it runs if the board spells it. */
export function faultOf(puzzle: Puzzle, word: string): { fault: Fault; path: Answer['path'] } {
  const found = findPath(puzzle, word);
  const path = typeof found === 'string' ? [] : found;
  if (countLetters(word) < puzzle.rules.min) return { fault: 'short', path };
  return { fault: path.length === 0 ? 'off-board' : 'unknown', path };
}
