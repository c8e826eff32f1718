import type { Game } from './game.ts';
import { rulesOfPlay } from './kinds.ts';
import { standingOf, type Goal } from './standing.ts';

/** How a game has gone so far, or how its round went. */
export function resultOf({ puzzle, found: all, misses, help, round, playedMs }: Game, goal: Goal) {
  const ended = round?.result;
  const standing = standingOf(
    puzzle,
    goal,
    ended ? all.filter(({ word }) => ended.words.includes(word)) : all,
  );
  const own = standing.found.filter(({ revealed }) => !revealed);
  const ofGoal = own.filter(({ common }) => common);
  const isStar = (word: string) => rulesOfPlay(puzzle).isStar(puzzle, goal, word);
  const steps = [
    ...help.hints.map((at) => ({ at, step: 'hint' as const })),
    ...ofGoal.map(({ at, word }) => ({ at, step: isStar(word) ? ('star' as const) : ('word' as const) })),
  ];
  const count = { found: standing.goalFound, total: standing.goalTotal, assisted: (ended ?? help).assisted };
  // Up to the latest goal word: bonus words found after the finish cost no time.
  const ms = ended && !standing.finished ? Math.min(playedMs, 1000 * (round.seconds ?? Infinity)) : 0;
  return {
    ...count,
    score: standing.score,
    level: standing.rank.level,
    bonus: own.filter(({ common }) => !common),
    /** Rounded down, as a clock shows it. */
    seconds: Math.floor(Math.max(ms, ...ofGoal.map(({ at }) => at)) / 1000),
    /** The share of the words offered that were words. */
    accuracy: all.length + misses === 0 ? null : all.length / (all.length + misses),
    /** The long word of a board or the key word of a mosaic, if the player found it. */
    star: ofGoal.find(({ word }) => isStar(word)),
    best: own.toSorted((a, b) => b.score - a.score || b.word.length - a.word.length)[0],
    /** Finds and hints, in the order that they came. */
    steps: steps.sort((a, b) => a.at - b.at).map(({ step }) => step),
  };
}

export type Result = ReturnType<typeof resultOf>;
