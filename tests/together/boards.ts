import { rollBoard } from '../../src/make/generator/boards.ts';
import { solveWithLexicon } from '../../src/core/solver/solve.ts';
import { playAsRival } from '../../src/together/rivals.ts';
import { wordData } from '../word-data.ts';

/** Boards as a match rolls them, each with its solution. */
export async function solvedBoards(count, language = 'en', request = {}, scoring = '') {
  const [lexicon, weights] = [await wordData.lexicon(language), await wordData.letterWeights(language)];
  return Array.from({ length: count }, (_, i) => {
    const rolled = rollBoard(
      { dice: 'modern', language, quality: 'rich', seed: `rivals ${i}`, ...request },
      { lexicon, weights },
    );
    const puzzle = { ...rolled, scoring: scoring || rolled.scoring };
    return { puzzle, solution: solveWithLexicon(puzzle, lexicon) };
  });
}

export const squirrelPoints = (solution, seconds, random) =>
  playAsRival('squirrel', solution, seconds, random).words.reduce(
    (sum, { word }) => sum + solution.answers.find((answer) => answer.word === word).score,
    0,
  );
