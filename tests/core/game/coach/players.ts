import { countLetters } from '../../../../src/core/puzzle/spelling.ts';
import { createGoal } from '../../../../src/core/game/standing.ts';
import { createRandom, shuffle } from '../../../../src/core/puzzle/random.ts';
import { solvedBoards } from '../../../together/boards.ts';

export const goalsOf = async (count, language = 'en') =>
  (await solvedBoards(count, language)).map(({ solution }) => createGoal(solution, true));

/**
 * Rounds by a player who finds 70% of three-letter words on an average day, and a quarter fewer for each further
 * letter. A word that `isBlindTo` matches is found a tenth as often.
 */
export function simulate(goals, rounds, seed, isBlindTo = /^$/) {
  const random = createRandom(seed);
  return shuffle(random, goals)
    .slice(0, rounds)
    .map(({ needed }, at) => {
      const form = 0.5 + 0.4 * random();
      const words = needed.map(({ word }) => word);
      const found = words.filter(
        (word) => random() < form * 0.75 ** (countLetters(word) - 3) * (isBlindTo.test(word) ? 0.1 : 1),
      );
      return { id: `round ${at}`, at, found, missed: words.filter((word) => !found.includes(word)) };
    });
}
