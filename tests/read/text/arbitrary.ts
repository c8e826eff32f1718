import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/core/puzzle/directions.ts';
import { LANGUAGE_CODES } from '../../../src/core/puzzle/languages.ts';
import { createPuzzle } from '../../../src/core/puzzle/puzzle.ts';
import { SCORINGS } from '../../../src/core/puzzle/scoring.ts';
import { isWord } from '../../../src/core/puzzle/spelling.ts';

const TILES = [...'ABEQUZÑÉẞЖΣİ語#', '', 'QU', 'TH', 'ING', 'GRID', 'ΟΣ', 'AẞI'];
const AWKWARD = [
  '\n',
  '\r',
  '\t',
  ' ',
  '\\',
  '\\u0041',
  'u',
  '=',
  ':',
  ',',
  '"',
  '//',
  '(hidden)',
  'grid:',
  '<b>',
  '\0',
  '\u001B[1m',
  '\uD800',
  '\uFEFF',
  '\u2028',
];

const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 6 })
  .map((parts) => parts.join(''));
const word = fc
  .array(fc.constantFrom(..."abcÉñж '-.!&\t", 'words', 'title'), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''))
  .filter(isWord);
const side = fc.integer({ min: 1, max: 6 });

/** Any puzzle, however unfinished or oddly worded. */
export const anyPuzzle = fc
  .record({
    kind: fc.constantFrom(undefined, 'mosaic' as const),
    title: text,
    description: text,
    message: text,
    grid: fc
      .tuple(side, side)
      .chain(([height, width]) =>
        fc
          .array(fc.constantFrom(...TILES), { minLength: height * width, maxLength: height * width })
          .map((tiles) => ({ height, width, tiles })),
      ),
    rules: fc.record({
      paths: fc.constantFrom('straight', 'crooked'),
      revisit: fc.boolean(),
      min: fc.nat(9),
      max: fc.option(fc.nat(70)),
    }),
    targets: fc.array(fc.record({ text: word, clue: text, hidden: fc.boolean() }), { maxLength: 5 }),
    language: fc.constantFrom(...LANGUAGE_CODES),
    scoring: fc.constantFrom(...SCORINGS),
    names: fc.boolean(),
    directions: fc.subarray([...DIRECTIONS]),
  })
  .map(createPuzzle);
