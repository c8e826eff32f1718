import { rollBoard } from '../../src/make/generator/boards.ts';
import { solveWithLexicon } from '../../src/core/solver/solve.ts';
import { wordData } from '../word-data.ts';

/** Boards as a match rolls them, each with its solution. */
export async function solvedBoards(count, language = 'en') {
  const [lexicon, weights] = [await wordData.lexicon(language), await wordData.letterWeights(language)];
  return Array.from({ length: count }, (_, i) => {
    const puzzle = rollBoard(
      { dice: 'modern', language, quality: 'rich', seed: `rivals ${i}` },
      { lexicon, weights },
    );
    return { puzzle, solution: solveWithLexicon(puzzle, lexicon) };
  });
}
