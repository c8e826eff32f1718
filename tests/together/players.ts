import fc from 'fast-check';
import { solveWithLexicon } from '../../src/core/solver/solve.ts';
import { puzzleOf } from '../helpers.ts';
import { wordData } from '../word-data.ts';

export const BOARD = puzzleOf('CATS/REND/OILE/PMUG', { title: 'Cats' });
export const SOLUTION = solveWithLexicon(BOARD, await wordData.lexicon('en'));
export const SEARCH = puzzleOf('CAT/DOG/XYZ', { targets: ['cat', 'dog'] });

/** `playerOf('Ann', 'CAT@3 TEN@10')`, with times in seconds. */
export const playerOf = (name, words = '', more = {}) => ({
  id: name.toLowerCase(),
  name,
  words: words
    .split(' ')
    .filter(Boolean)
    .map((entry) => ({ word: entry.split('@')[0], at: 1000 * Number(entry.split('@')[1] ?? 1) })),
  hints: 0,
  saw: 'nothing' as const,
  ...more,
});

const someWords = [...SOLUTION.answers.slice(0, 40).map(({ word }) => word), 'ZEBRA', 'AT', 'CTA', 'AÑO'];

/** Players whose words overlap, of which some are wrong and some late. */
export const anyPlayers = fc.uniqueArray(
  fc.record(
    {
      id: fc.stringMatching(/^[a-z0-9]{1,7}$/),
      name: fc.constantFrom('Ann', 'Bob', 'Zoë', '李', '<b>"x"</b>', '🦊'),
      words: fc
        .uniqueArray(fc.tuple(fc.constantFrom(...someWords), fc.nat(200)), { selector: ([word]) => word })
        .map((pairs) =>
          pairs
            .sort(([a, aAt], [b, bAt]) => aAt - bAt || (a < b ? -1 : 1))
            .map(([word, seconds]) => ({ word, at: seconds * 1000 })),
        ),
      hints: fc.nat(3),
      saw: fc.constantFrom('nothing' as const, 'board' as const, 'answers' as const),
    },
    { noNullPrototype: true },
  ),
  { selector: ({ id }) => id, minLength: 1, maxLength: 12 },
);

export const withShuffle = <T>(lists: fc.Arbitrary<T[]>) =>
  lists.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));
