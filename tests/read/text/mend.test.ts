import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../../src/read/text/read-puzzle.ts';
import { FARM, packed, rowsText, spaced, WORDS } from './samples.ts';

const ROWS = FARM.join('/');
const LIST = `\n\n${WORDS.join('\n')}`;
const numbered = (text) =>
  text
    .split('\n')
    .map((row, index) => `${index + 1} ${row}`)
    .join('\n');

function mended(grid) {
  const { puzzle, warnings } = readPuzzle(grid + LIST, { mend: true });
  expect(puzzle.targets.map(({ text }) => text)).toEqual(WORDS);
  return [rowsText(puzzle.grid), warnings.map(({ line }) => line)];
}

describe.each([
  ['spaced', (rows) => spaced(' ', rows)],
  ['packed', (rows) => spaced('', rows)],
  ['CSV', (rows) => spaced(',', rows)],
])('mending a %s grid', (_, layOut) => {
  test.each([
    ['a short row', 'NJTLMDO', 'NJTLMD', 'NJTLMD.', [3]],
    ['a short first row', 'HORSEKV', 'HORSEK', 'HORSEK.', [1]],
    ['a short last row', 'WBDKLZQ', 'WBDKLZ', 'WBDKLZ.', [7]],
    ['a long row', 'NJTLMDO', 'NJTLMDOK', 'NJTLMDO', [3]],
    ['a nought', 'XCOW', 'XC0W', 'XCOW', [4]],
    ['a nought at the end', 'MDO', 'MD0', 'MDO', [3]],
    ['a one at the start', 'QVKZ', '1VKZ', 'IVKZ', [5]],
    ['a bar', 'QVKZ', 'QV|Z', 'QVIZ', [5]],
    ['other signs', 'QVKZ', 'Q!K7', 'Q.K.', [5, 5]],
  ])('%s', (_, from, bad, good, lines) =>
    expect(mended(layOut(ROWS.replace(from, bad).split('/')))).toEqual([ROWS.replace(from, good), lines]),
  );

  test('changes nothing in a sound one', () => expect(mended(layOut(FARM))).toEqual([ROWS, []]));
});

test.each([' ', ''])('wrapped rows are rejoined, with %j between cells', (separator) => {
  const text = spaced(
    separator,
    FARM.flatMap((row) => [row.slice(0, 5), row.slice(5)]),
  );
  expect(mended(text)).toEqual([ROWS, [1, 3, 5, 7, 9, 11, 13]]);
  const { lines } = readPuzzle(text, { mend: true });
  expect(lines.map(({ role }) => role)).toEqual(Array(14).fill('grid'));
});

test('one wrapped row is rejoined', () =>
  expect(mended(spaced().replace('M D O', 'M\nD O'))).toEqual([ROWS, [3]]));

test.each([
  numbered(spaced()),
  numbered(packed()),
  spaced().replace(/^/gm, '| ').replace(/$/gm, ' |'),
  spaced(' | '),
  spaced('|'),
  spaced().replace(/^/gm, '> '),
])('row numbers and bars are not taken for letters: %#', (text) => expect(mended(text)).toEqual([ROWS, []]));

test('a grid in scraps is refused even so', () => {
  const scraps = FARM.concat(FARM).flatMap((row, index) => [
    row.slice(0, 3 + (index % 5)),
    `${row}XZ`.slice(index % 3),
  ]);
  const text = spaced(' ', scraps).replace(/(.*\n.*\n)/g, '$1\n');
  expect(() => readPuzzle(text, { mend: true })).toThrow(/broken into pieces/);
});
