// Par is what a steady player would do on this very board. That player is the squirrel of `rivals.ts`, with
// its luck averaged out: each step takes a share of every length of word, so nothing is drawn at random.
import type { Game } from '../core/game/game.ts';
import type { Rating } from '../core/game/played.ts';
import { resultOf } from '../core/game/result.ts';
import { isSprint } from '../core/game/round.ts';
import type { Goal } from '../core/game/standing.ts';
import type { Puzzle, PuzzleKind } from '../core/puzzle/puzzle.ts';
import type { Answer } from '../core/puzzle/solution.ts';
import { countLetters } from '../core/puzzle/spelling.ts';
import { RELATIVE, RIVALS, steepnessAt, TIRING_SECONDS, UNCOMMON } from './rivals.ts';

const STEADY = RIVALS.squirrel;
/** Fitted to the rival's rounds: with this many words left, half of all words have a relative among them. */
const HALF_RELATED = 6;
/** Off the clock, hints on the tiles and the count of each length keep the last words from taking for ever. */
const MOST_SLOWING = 6;
/** A board as small as the Mini has few places to hide them. Fitted so that a typical Mini takes two minutes. */
const SMALL = { tiles: 9, mostSlowing: 2 };

/** Rivals play only boards, so the rest are estimates. A listed word is no harder for being long. */
const PACES: Record<PuzzleKind, (puzzle: Puzzle) => typeof STEADY> = {
  board: () => STEADY,
  search: ({ grid }) => ({
    ...STEADY,
    look: (STEADY.look * Math.sqrt(grid.tiles.length)) / 12,
    reach: 1,
    runs: 0,
  }),
  mosaic: () => ({ ...STEADY, look: 2.5 * STEADY.look, reach: 1, runs: 0 }),
};

/** Words that are equally easy to see. `left` is how many the player knows and has yet to find. */
function groupsOf(answers: Iterable<Answer>) {
  const groups = new Map<number, { letters: number; score: number; seen: number; left: number }>();
  for (const { word, score, common, rude } of answers) {
    const letters = countLetters(word);
    const key = common ? letters : -letters;
    const group = groups.get(key) ?? { letters, score, seen: common ? 1 : UNCOMMON, left: 0 };
    if (!rude) group.left += common ? 1 : STEADY.learning;
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** What the steady player has reached when the time or the words run out. */
export function playSteadily(
  puzzle: Puzzle,
  answers: Iterable<Answer>,
  { seconds = Infinity, clock = 'none' }: { seconds?: number; clock?: 'none' | 'timed' | 'sprint' } = {},
) {
  const { look, trace, reach, runs } = PACES[puzzle.kind](puzzle);
  const mostSlowing = puzzle.grid.tiles.length <= SMALL.tiles ? SMALL.mostSlowing : MOST_SLOWING;
  const groups = groupsOf(answers);
  type Group = (typeof groups)[number];
  const sum = (of: (group: Group, i: number) => number) =>
    groups.reduce((all, each, i) => all + of(each, i), 0);
  const ease = ({ left, letters, seen }: Group, steepness = 1) =>
    left * seen * reach ** (letters * steepness);
  const atFirst = sum((group) => ease(group));

  const reached = { points: 0, words: 0, seconds: 0 };
  for (
    let deadline = seconds, left;
    (left = sum((group) => group.left)) > 0.01 && reached.seconds < deadline;
  ) {
    const related = (runs * left) / (left + HALF_RELATED);
    const steepness = clock === 'none' ? 1 : steepnessAt(reached.seconds / deadline);
    const all = sum((group) => ease(group, steepness));
    const taken = groups.map((group) => Math.min(group.left, ease(group, steepness) / all));
    const total = (of: (group: Group) => number) => sum((group, i) => taken[i]! * of(group));
    const [words, letters, points] = [
      total(() => 1),
      total((each) => each.letters),
      total((each) => each.score),
    ];
    const slowing = Math.sqrt(atFirst / sum((group) => ease(group)));
    const [searching, tiring] =
      clock === 'none'
        ? [Math.min(slowing, mostSlowing), 1]
        : [slowing, 1 + reached.seconds / TIRING_SECONDS];
    const time = words * look * tiring * (related * RELATIVE + (1 - related) * searching) + trace * letters;
    // On average, the bell falls halfway through a word, which then scores nothing.
    const share = Math.min(1, (deadline - reached.seconds) / time);
    const scored = reached.seconds + time < deadline ? 1 : share - 0.5;
    reached.points += scored * points;
    reached.words += scored * words;
    reached.seconds += time;
    if (clock === 'sprint' && share === 1) deadline += letters + points;
    groups.forEach((group, i) => (group.left -= taken[i]!));
  }
  return reached;
}

/** The shares of par that earn each star. */
export const STAR_SHARES = [0.5, 1, 1.5] as const;
/** An unfinished puzzle is held to this long, unless par finishes it sooner, or one quick word would beat par. */
const LEAST_SECONDS = 180;

/** A game against its par. `seconds` is the time that the steady player was given. */
export function rate(game: Game, goal: Goal): Rating & { readonly seconds: number } {
  const { puzzle, round } = game;
  const { found, total, score, assisted, seconds: spent } = resultOf(game, goal);
  const isFinished = found > 0 && found === total;
  const most = assisted ? 2 : 3;
  const timeToFinish = () => Math.ceil(playSteadily(puzzle, goal.needed).seconds) || 1;
  if (isFinished && !round?.seconds) {
    const par = timeToFinish();
    return { measure: 'seconds', value: spent, par, stars: spent <= par ? most : 2, seconds: par };
  }
  const seconds = round?.seconds ?? Math.min(Math.max(spent, LEAST_SECONDS), timeToFinish());
  const clock = !round?.seconds ? 'none' : isSprint(round) ? 'sprint' : 'timed';
  // Off the clock par seeks only the goal, so it never asks for more than the goal is worth.
  const sought = clock === 'none' ? goal.needed : goal.answers.values();
  const { points, words } = playSteadily(puzzle, sought, { seconds, clock });
  const [measure, value, exact] =
    puzzle.kind === 'board' ? (['points', score, points] as const) : (['words', found, words] as const);
  // Every score in Dash is a whole number of hundreds.
  const step = measure === 'points' && puzzle.scoring === 'dash' ? 100 : 1;
  const par = step * Math.max(1, Math.round(exact / step));
  const earned = isFinished ? 3 : STAR_SHARES.filter((share) => value >= share * par).length;
  return { measure, value, par, stars: Math.min(earned, round?.seconds ? most : 2), seconds };
}
