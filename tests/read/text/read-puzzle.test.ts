import { describe, expect, test } from 'vitest';
import { parsePuzzle, readPuzzle } from '../../../src/read/text/read-puzzle.ts';
import { readRows } from '../../../src/read/text/read-rows.ts';
import { FARM, manyWords, packed, rowsText, spaced, WORDS } from './samples.ts';
import { worded } from './worded.ts';

const ROWS = FARM.join('/');
const wordsOf = (puzzle) => puzzle.targets.map(({ text }) => text);

describe('a text that cannot be read says why', () => {
  test.each([
    ['nothing', ' \n\n', /empty/],
    ['prose', 'Dear all,\nThe meeting has moved to the small hall.\nThanks', /No grid/],
    ['a list of words', 'otter\nwalrus\nnarwhal\ndolphin\nseal\nwhale', /No grid/],
    ['a list with a title', 'Animals\n\notter\nwalrus\nseal', /No grid/],
    ['a short spaced row', spaced().replace('T L M', 'T M'), /^Line 3: .* 6 cells/],
    ['a long spaced row', spaced().replace('T L M', 'T L L M'), /^Line 3: .* 8 cells/],
    ['a short first row', spaced().replace(' K V\n', ' K\n'), /^Line 1: /],
    ['a last row that was cut', spaced().slice(0, -10), /^Line 7: /],
    ['a short row among blank lines', spaced().replace('T L M', 'T M').replaceAll('\n', '\n\n'), /^Line 5: /],
    ['a short packed row', `Farm\n\n${packed().replace('TLM', 'TM')}`, /^Line 5: .* 6 cells/],
    ['a short first packed row', packed().replace('EKV', 'EK'), /^Line 1: /],
    ['a short last packed row', `${packed().slice(0, -1)}\n\nhorse`, /^Line 7: /],
    ['a short row in a small board', 'TEAM\nSIN\nROLE\nDATE', /^Line 2: /],
    ['a short last row in a small board', 'TEAM\nSING\nROLE\nDAT', /^Line 4: /],
    ['a short second row of two', 'XQZK\nWVJ', /^Line [12]: /],
    ['a short row in CSV', spaced(',').replace('T,L,M', 'T,M'), /^Line 3: /],
    ['a short row in padded CSV', spaced(',').replace('D,O', 'D,'), /^Line 3: /],
    ['a short row between slashes', 'ABCD/EFGH/IJK/MNOP', /^Line 1: Row 3/],
    ['a digit for a letter', spaced().replace('C O W', 'C 0 W'), /^Line 4: "0"/],
    ['a digit at the end of a row', spaced().replace('D O', 'D 0'), /^Line 3: "0"/],
    ['a digit in a packed row', packed().replace('COW', 'C0W'), /^Line 4: "0"/],
    ['a sign in a packed row', packed().replace('COW', 'C@W'), /^Line 4: "@"/],
    ['fewer rows than stated', `8 7\n${spaced()}`, /^Line 1: .*8×7/],
    ['too wide a grid', `${'XQ'.repeat(26)}\n`.repeat(3), /limit of 50×50/],
    ['too tall a grid', 'X Q Z\n'.repeat(51), /limit of 50×50/],
    ['too many words', `${spaced()}\n\n${manyWords(2001).join('\n')}`, /limit of 2,000 words/],
    ['too long a word', `${spaced()}\n\nhen\n${'ab'.repeat(33)}`, /^Line 10: .*limit of 64 letters/],
    ['too long a text', 'A B\n'.repeat(300_000), /limit of 1 MB/],
    ['JSON that is cut', '{\n"rows": [["A", "B"],\n["C"', /^Line 3: .*JSON/],
    ['JSON with no grid', '{"words": ["cat"]}', /No grid/],
    ['ragged JSON', '{"rows": ["ABC", "DE", "FGH"]}', /Row 2/],
  ])('%s', (_, text, message) => expect(() => readPuzzle(text)).toThrow(message));
});

describe('a doubt is pointed out with its line', () => {
  test.each([
    ['a word or a last row', `${packed()}\nCHICKEN`, 8, ROWS],
    ['a title or a first row', `ANIMALS\n${packed()}\n\nhen`, 1, ROWS],
    ['column letters or a first row', `A B C D E F G\n${spaced()}`, 1, ROWS],
    ['a spaced line above the grid', `A N I M A L S\n\n${spaced()}`, 1, ROWS],
    ['a second puzzle', `${spaced()}\n\nhen\n\n${spaced(' ', FARM.toReversed())}\n\npig`, 11, ROWS],
    ['notes beside the grid', spaced(',').replaceAll('\n', ',checked\n'), 1, ROWS],
    ['a square that ends in the first word of the list', 'FROG\nXQZO\nKWVA\nFROG\nGOA', 4, 'FROG/XQZO/KWVA'],
    ['a second board with a size of its own', `7 7\n${packed()}\n2 4\nTEAM\nROLE`, 10, ROWS],
    ['a wrong size', `5 5\n${spaced()}`, 1, ROWS],
    ['a word that is none', `${spaced()}\n\nhen\nB52\ncow`, 10, ROWS],
    ['one empty cell', spaced(',').replace('T,L', 'T,'), 3, ROWS.replace('TL', 'T#')],
    ['a board on one line', 'abcdefghijklmnop', 1, 'ABCD/EFGH/IJKL/MNOP'],
  ])('%s', (_, text, line, rows) => {
    const { puzzle, warnings } = readPuzzle(text);
    expect([rowsText(puzzle.grid), warnings.flatMap((warning) => warning.line ?? [])]).toEqual([
      rows,
      [line],
    ]);
  });

  test('words that only a crooked path spells', () => {
    expect(worded(readPuzzle('C A\nS T\n\ncats').warnings)).toMatchObject([
      { message: expect.stringContaining('crooked') },
    ]);
    expect(readPuzzle('paths: crooked\nC A\nS T\n\ncats')).toMatchObject({
      stated: { paths: 'crooked' },
      warnings: [],
    });
  });
});

describe('the reading of each line', () => {
  const text = 'Pets\n\nCATX\nDOGZ\nQWVK\nEMUS\n\nWords:\ncat\ndog';
  const rolesOf = (reading) => reading.lines.map(({ number, role }) => `${number} ${role}`).join(', ');

  test('is shown', () =>
    expect(rolesOf(readPuzzle(text))).toBe(
      '1 title, 3 grid, 4 grid, 5 grid, 6 grid, 8 ignored, 9 words, 10 words',
    ));

  test('can be corrected', () => {
    const { puzzle } = readPuzzle(text, { roles: { 1: 'grid', 6: 'words', 9: 'title', 10: 'ignored' } });
    expect([puzzle.title, rowsText(puzzle.grid), wordsOf(puzzle)]).toEqual([
      'cat',
      'PETS/CATX/DOGZ/QWVK',
      ['EMUS'],
    ]);
  });

  test('once corrected, is no longer in doubt', () => {
    for (const role of ['grid', 'words', 'ignored'] as const) {
      const { puzzle, warnings } = readPuzzle(`${packed()}\nCHICKEN`, { roles: { 8: role } });
      expect([puzzle.grid.height, wordsOf(puzzle), warnings.filter(({ line }) => line)]).toEqual([
        role === 'grid' ? 8 : 7,
        role === 'words' ? ['CHICKEN'] : [],
        [],
      ]);
    }
  });
});

test('a lone Q is the Qu tile only when asked', () => {
  expect(rowsText(parsePuzzle('Q I\nQu T').grid)).toBe('QI/[QU]T');
  expect(rowsText(readPuzzle('Q I\nQu T', { qu: true }).puzzle.grid)).toBe('[QU]I/[QU]T');
});

describe('JSON', () => {
  const cells = FARM.map((row) => [...row]);
  test.each([
    {
      rows: cells,
      targets: WORDS,
      words: [
        {
          word: 'HEN',
          path: [
            [0, 0],
            [1, 0],
            [2, 0],
          ],
        },
      ],
    },
    { grid: FARM, word_list: WORDS, solution: cells.toReversed() },
    { Board: spaced(), Words: WORDS.join(', ') },
    {
      puzzle: {
        grid: cells.map((row) => row.map((letter) => ({ letter }))),
        words: WORDS.map((word) => ({ word, row: 1 })),
      },
    },
    { width: 7, letters: cells.flat(), words: Object.fromEntries(WORDS.map((word) => [word, [0, 1]])) },
    [{ id: 1, matrix: spaced().split('\n'), wordsToFind: WORDS }],
  ])('shape %#', (value) => {
    const { puzzle, warnings } = readPuzzle(
      `// saved\n${JSON.stringify(value, null, 1).replace(/\n\}$/, ',\n}')}`,
    );
    expect([rowsText(puzzle.grid), wordsOf(puzzle), puzzle.rules.paths, warnings]).toEqual([
      ROWS,
      WORDS,
      'straight',
      [],
    ]);
  });

  test('may be only rows', () => {
    for (const value of [FARM, cells]) expect(rowsText(parsePuzzle(JSON.stringify(value)).grid)).toBe(ROWS);
  });
});

describe('a Delphi file', () => {
  const file = (params, rest) =>
    `[Params]\r\nColcount=3\r\nROWCOUNT=2\r\n${params}\r\n[Data]\r\nRow 2=dog\r\nRow 1=CAT\r\n${rest}`;

  test('gives its rules and description', () => {
    const text = file(
      'MinLetters=4\nMaxLetters=6\nSolutionType=0\nRevisits=1',
      '[Words]\nWord 1=NONE\n[Intro]\nText=A riddle; x = y\nstray',
    );
    const { puzzle, stated } = readPuzzle(text);
    expect([rowsText(puzzle.grid), puzzle.targets, puzzle.description]).toEqual([
      'CAT/DOG',
      [],
      'A riddle; x = y',
    ]);
    expect(stated).toEqual({ paths: 'crooked', revisit: true, min: 4, max: 6 });
  });

  test('gives every word line, whatever its key and count, and then no length range', () => {
    const { puzzle, stated } = readPuzzle(
      file('MinLetters=4\nSolutionType=1', '[TargetWords]\nCount=1\nWORD 1=CAT\nWord 1=DOG\nWord10=GO'),
    );
    expect([wordsOf(puzzle), stated]).toEqual([['CAT', 'DOG', 'GO'], { paths: 'straight' }]);
  });

  test('names the line of a bad value', () =>
    expect(() => readPuzzle(file('SolutionType=7', ''))).toThrow(/^Line 4: SolutionType/));
});

test.each([
  [
    'cat\ndo',
    [
      ['C', 'A', 'T'],
      ['D', 'O'],
    ],
  ],
  [
    'Qu a #\n1. b, c',
    [
      ['QU', 'A', '#'],
      ['B', 'C'],
    ],
  ],
  [
    'a\t\tb\r\n\tc\td\r\n',
    [
      ['A', '', 'B'],
      ['', 'C', 'D'],
    ],
  ],
  [
    'ab/cd',
    [
      ['A', 'B'],
      ['C', 'D'],
    ],
  ],
  ['ice cream', [[...'ICECREAM']]],
  ['12 34', []],
])('rows pasted into the editor: %j', (text, rows) => expect(readRows(text)).toEqual(rows));
