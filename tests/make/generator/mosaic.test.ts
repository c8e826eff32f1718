import { describe, expect, test } from 'vitest';
import { auditPuzzle } from '../../../src/make/generator/audit.ts';
import { makeClassSet } from '../../../src/make/recipes/sets.ts';
import { makePuzzle } from '../../../src/make/generator/make-puzzle.ts';
import { requestFor } from '../../../src/make/generator/options.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { puzzleOf } from '../../helpers.ts';
import { anyCross, mosaicProblems } from '../themes/referee.ts';
import { say } from '../../../src/app/messages/say.ts';
import { drawWords, requestOf, rudeWords } from './lists.ts';

const rude = new Set(rudeWords);
const BIRTHDAY = ['birthday', 'candles', 'cake', 'balloon', 'Grandma', 'party hat', 'Zoë'];
const SEASIDE = 'seashore seaweed shells waves seagull sand shore'.split(' ');

const make = (words, changes = {}) =>
  makePuzzle(requestOf(words, { kind: 'mosaic', size: 'smallest', ...changes }), rudeWords);
const textsOf = ({ targets }) => targets.map(({ text }) => text);
const sizeOf = ({ grid }) => `${grid.height}×${grid.width}`;
const blockedIn = ({ grid }) => grid.tiles.flatMap((tile, cell) => (tile === '#' ? cell : []));
const audit = (puzzle) => auditPuzzle(puzzle, rudeWords, {});

function expectSound({ puzzle, solution }) {
  expect(mosaicProblems(puzzle, rude)).toEqual([]);
  expect(
    anyCross(
      puzzle.grid,
      solution.answers.map(({ path }) => path),
    ),
  ).toBe(false);
  expect(audit(puzzle)).toEqual([]);
}

describe('a mosaic of your own words', () => {
  test('uses them all, in the nearest rectangle, with the spare corners blocked', () => {
    const made = make(BIRTHDAY, { title: 'Ninety', description: 'Many happy returns' });
    expectSound(made);
    expect(made).toMatchObject({
      unplaced: [],
      notes: [],
      puzzle: { kind: 'mosaic', description: 'Many happy returns' },
    });
    expect([textsOf(made.puzzle), sizeOf(made.puzzle), blockedIn(made.puzzle)]).toEqual([
      BIRTHDAY,
      '9×5',
      [44],
    ]);
  });

  test.each([12, 23, 37, 48, 61, 83, 120, 170])('fills a grid with %i letters of any words', (letters) => {
    const words = drawWords(letters, { letters });
    const made = make(words);
    expectSound(made);
    expect(textsOf(made.puzzle).sort()).toEqual(words.sort());
    expect(blockedIn(made.puzzle).length).toBeLessThanOrEqual(4);
  });

  test('lays words that look alike', () => expectSound(make(SEASIDE.slice(0, -1))));

  test('repeats with its seed, and varies without it', () => {
    expect(make(BIRTHDAY)).toEqual(make(BIRTHDAY));
    expect(make(BIRTHDAY, { seed: '2' }).puzzle.grid).not.toEqual(make(BIRTHDAY).puzzle.grid);
  });

  test('takes another key word, and says so, if the first cannot reach across', () => {
    const made = make(['Mia', ...BIRTHDAY]);
    expectSound(made);
    expect(textsOf(made.puzzle).slice(0, 2)).toEqual(['birthday', 'Mia']);
    expect(made.notes.map(say)).toEqual([
      expect.stringMatching(/"Mia" is too short.*"birthday" is the key word/),
    ]);
  });

  test('blocks the corners of a given size that is too large for them', () => {
    const made = make(BIRTHDAY, { size: { height: 6, width: 8 } });
    expectSound(made);
    expect(blockedIn(made.puzzle)).toEqual([0, 7, 40, 47]);
  });

  test('chooses among them for a given size that is too small, and names the rest', () => {
    const made = make(SEASIDE, { size: { height: 6, width: 4 } });
    expectSound(made);
    expect(blockedIn(made.puzzle)).toEqual([]);
    const leftOut: string[] = made.unplaced.map(({ target }) => target.text);
    expect(leftOut.concat(textsOf(made.puzzle)).sort()).toEqual(SEASIDE.toSorted());
  });

  test.each([
    [SEASIDE, {}, /"shore" can be traced in "seashore"/],
    [['planet', 'star', 'rats'], {}, /clash: "rats" can be traced backwards in "star"\. /],
    [['aaab', 'aaac', 'aaad'], {}, /"aaa." and "aaa." clash/],
    [BIRTHDAY, { size: { height: 12, width: 12 } }, /44 letters, too few to fill 12×12/],
    [['cat', 'dog', 'hen', 'pig', 'cow'], { size: { height: 4, width: 4 } }, /4 letters or more/],
    [drawWords('many', { count: 200 }), {}, /past the limit/],
  ])('says why it cannot be laid (%#)', (words, changes, message) =>
    expect(() => make(words, changes)).toThrow(message),
  );
});

describe('making the grid again', () => {
  const { puzzle } = make(BIRTHDAY, { size: { height: 8, width: 6 }, description: 'Many happy returns' });

  test('gives a class set of mosaics with the same size, clue and words', () => {
    const set = makeClassSet(requestFor(puzzle, 'set'), 5, rudeWords);
    set.forEach(expectSound);
    for (const made of set)
      expect({ ...made.puzzle, grid: sizeOf(made.puzzle) }).toEqual({ ...puzzle, grid: '8×6' });
    expect(new Set(set.map((made) => made.puzzle.grid.tiles.join())).size).toBe(5);
  });

  test('makes room for a word that was added', () => {
    const longer = { ...puzzle, targets: [...puzzle.targets, createTarget('presents')] };
    const made = makePuzzle(requestFor(longer, ''), rudeWords);
    expectSound(made);
    expect(textsOf(made.puzzle)).toEqual(textsOf(longer));
  });
});

test.each([
  [
    'POND/FROG/EELX',
    'pond frog eel',
    'spare',
    'The letter at row 3, column 4 belongs to no word.',
    'Block it',
  ],
  ['POND/FROG/EEL.', 'pond frog eel', 'empty', 'The cell at row 3, column 4 is empty.', 'Block it'],
  [
    'POND/FROG/EEL#',
    'eel pond frog',
    'key',
    'The key word, "eel", does not touch two opposite sides.',
    'Make "frog" the key word',
  ],
  ['POND/FROG/EEL#', 'pond frog eel newt', 'missing', '"newt" is not in the grid.', 'Lay the words again'],
  [
    'POND/TOAD/EEL#',
    'toad pond eel',
    'ambiguous',
    '"pond" can be traced over more than one set of cells.',
    'Lay the words again',
  ],
  [
    'POND/##AM',
    'pond dam',
    'overlap',
    '"pond" shares the cell at row 1, column 4 with another word.',
    'Lay the words again',
  ],
  ['CAG/DOT', 'cat dog', 'crossing', '"dog" crosses a line beside row 1, column 2.', 'Lay the words again'],
  [
    'SUN/EEL/XIM',
    'sun eel mix',
    'rude',
    'A rude word can be read down from row 1, column 1.',
    'Lay the words again',
  ],
])('the check of %s with %s finds what is %s, and mends it', (rows, words, kind, message, label) => {
  const puzzle = puzzleOf(rows, { kind: 'mosaic', targets: words.split(' ') });
  const finding = audit(puzzle).find((found) => found.kind === kind);
  expect([finding?.message, finding?.fix?.label].map(say)).toEqual([message, label]);
  expect(mosaicProblems(puzzle, rude)).not.toEqual([]);
  expect(mosaicProblems(finding?.fix?.puzzle, rude)).toEqual([]);
});
