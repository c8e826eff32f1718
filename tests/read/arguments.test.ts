import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { createDictionary, createGrid, findWords, formatPuzzle, parsePuzzle, scoreGrid } = library;
const dictionary = createDictionary(['cat', 'cats']);
const grid = createGrid([[...'CATS']]);
const puzzle = parsePuzzle('C A T\nX Y Z\n\ncat');
const rules = { paths: 'crooked', revisit: false, min: 3, max: 9 };

test.each([
  [
    () => createDictionary('cat\ndog'),
    'The words should be an array or other iterable of strings, not the string',
  ],
  [() => createDictionary(Buffer.from('cat')), 'not bytes'],
  [() => createDictionary(Promise.resolve([])), 'not a promise'],
  [() => createDictionary(), 'not undefined'],
  [() => createDictionary(['cat', null]), 'Word 2 should be a string, not null'],
  [() => createDictionary([1, 2]), 'not numbers'],
  [() => createGrid('CATS'), 'The rows should be an array'],
  [() => createGrid([['A'], undefined]), 'Row 2 should be an array'],
  [() => createGrid([['A', 7]]), 'Each tile of row 1 should be a string, not 7'],
  [() => findWords([['A']], dictionary), 'The grid should be one from createGrid'],
  [() => findWords(dictionary, grid), 'The grid should be'],
  [() => findWords(puzzle, dictionary), 'the grid of a puzzle'],
  [() => scoreGrid({ ...grid, height: 2 }, dictionary), 'The grid should be'],
  [() => scoreGrid(grid, ['cat']), 'The dictionary should be one from createDictionary, not an array'],
  [() => scoreGrid(grid, new Set(['cat'])), 'The dictionary should be'],
  [() => scoreGrid(grid, JSON.parse(JSON.stringify(dictionary))), 'The dictionary should be'],
  [() => scoreGrid(grid, dictionary, 'straight'), 'The rules should be an object'],
  [() => scoreGrid(grid, dictionary, null), 'The rules should be an object'],
  [() => findWords(grid, dictionary, { paths: 'wavy' }), '"paths" should be'],
  [() => findWords(grid, dictionary, { revisit: 'no' }), '"revisit" should be'],
  [() => findWords(grid, dictionary, { min: 'few' }), '"min" should be a number'],
  [() => findWords(grid, dictionary, { max: [] }), '"max" should be a number'],
  [() => parsePuzzle(Buffer.from('CAT')), 'The text should be a string, not bytes'],
  [() => formatPuzzle('CAT'), 'The puzzle should be an object'],
  [() => formatPuzzle(grid), `The puzzle's "grid" should be`],
  [() => formatPuzzle({ ...puzzle, targets: ['cat'] }), `The puzzle's "targets.0" should be`],
  [() => formatPuzzle({ ...puzzle, rules: {} }), `The puzzle's "rules.paths" should be`],
  [() => formatPuzzle({ ...puzzle, language: 'xx' }), `The puzzle's "language" should be en or`],
])('refusal %#', (call, message) =>
  expect(call).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
  ),
);

test('loose arguments with one plain meaning are taken', () => {
  expect(createDictionary(new Set(['cat', 42, 'b52'])).size).toBe(1);
  expect(createDictionary([]).size).toBe(0);
  expect(createGrid(['CATS'])).toEqual(grid);
  expect(scoreGrid(JSON.parse(JSON.stringify(grid)), structuredClone(dictionary))).toBe(2);
  expect(scoreGrid(grid, dictionary, { min: '4', max: Infinity, revisit: 0, paths: undefined })).toBe(1);
});

const CALLS = {
  createDictionary: [['cat', 'dog']],
  createGrid: [[[...'CA'], [...'TS']]],
  findWords: [grid, dictionary, rules],
  scoreGrid: [grid, dictionary, rules],
  parsePuzzle: ['CA\nTS'],
  formatPuzzle: [puzzle],
};

/** Copies of a value, each with one part, at any depth, replaced. */
function damaged(value, junk) {
  if (typeof value !== 'object' || value === null || value === dictionary) return [junk];
  const withPart = (key, part) =>
    Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
  return [
    junk,
    ...Object.keys(value).flatMap((key) => damaged(value[key], junk).map((part) => withPart(key, part))),
  ];
}

test.each(Object.entries(library))('%s throws nothing but InputError', (name, call) => {
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withNullPrototype: true,
    withSparseArray: true,
    withBoxedValues: true,
  });
  const junk = fc.oneof(
    anything,
    fc.constantFrom(Symbol('junk'), () => {}, null, undefined, NaN),
  );
  fc.assert(
    fc.property(junk, (value) => {
      for (const args of damaged(CALLS[name], value).slice(1)) {
        try {
          call(...args);
        } catch (error) {
          expect(error).toMatchObject({ name: 'InputError' });
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('an error has its own English message, and the line at fault', () => {
  const message = expect.stringMatching(/^Line 3: There is no setting called "colour"/);
  expect(() => parsePuzzle('Wordtrail puzzle 2\ntitle: Pets\ncolour: red')).toThrow(
    expect.objectContaining({
      name: 'InputError',
      line: 3,
      message,
      stack: expect.stringContaining('no setting'),
    }),
  );
  expect(() => createGrid(['CAT', 'DO'])).toThrow('Row 2 has 2 cells, but row 1 has 3.');
});

test('only a mosaic has a kind, so a program may build or change a puzzle without stating one', () => {
  const mosaic = { ...puzzle, kind: 'mosaic', rules, targets: [{ text: 'cat', clue: '', hidden: true }] };
  expect(puzzle).not.toHaveProperty('kind');
  for (const built of [puzzle, { ...puzzle, targets: [] }, mosaic])
    expect(parsePuzzle(formatPuzzle(built))).toEqual(built);
  expect(formatPuzzle({ ...mosaic, targets: [] })).not.toContain('mosaic');
});
