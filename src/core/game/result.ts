import type { Answer } from '../puzzle/solution.ts';
import { countLetters } from '../puzzle/spelling.ts';
import type { Game } from './game.ts';
import { rulesOfPlay } from './kinds.ts';
import type { Goal, Standing } from './standing.ts';

/** How a game has gone so far. Words that were revealed first count for nothing in it. */
export function resultOf(game: Game, goal: Goal, standing: Standing) {
  const own = standing.found.filter(({ revealed }) => !revealed);
  const ofGoal = own.filter(({ common }) => common);
  const offered = game.found.length + game.misses;
  const longest = goal.needed.reduce<Answer | undefined>(
    (best, answer) => (best && countLetters(best.word) >= countLetters(answer.word) ? best : answer),
    undefined,
  );
  const keyWord = rulesOfPlay(game.puzzle).keyWord(game.puzzle);
  const star = keyWord === null ? longest : goal.answers.get(keyWord);
  const steps = [
    ...game.help.hints.map((at) => ({ at, step: 'hint' as const })),
    ...ofGoal.map(({ at, word }) => ({
      at,
      step: word === star?.word ? ('star' as const) : ('word' as const),
    })),
  ];
  return {
    found: ofGoal.length,
    total: standing.goalTotal,
    bonus: own.filter(({ common }) => !common),
    /** Up to the latest goal word: bonus words found after the finish cost no time. Rounded down, as a clock shows it. */
    seconds: Math.floor(Math.max(0, ...ofGoal.map(({ at }) => at)) / 1000),
    /** The share of the words offered that were words. */
    accuracy: offered === 0 ? null : game.found.length / offered,
    /** The long word of a board, or the key word of a mosaic. */
    star,
    hasStar: ofGoal.some(({ word }) => word === star?.word),
    /** Finds and hints, in the order that they came. */
    steps: steps.sort((a, b) => a.at - b.at).map(({ step }) => step),
  };
}

export type Result = ReturnType<typeof resultOf>;
