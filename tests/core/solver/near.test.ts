import { expect, test } from 'vitest';
import { createRandom, pick, randomBelow } from '../../../src/core/puzzle/random.ts';
import { findNear } from '../../../src/core/solver/near.ts';
import { placeTargets } from '../../../src/core/solver/place-targets.ts';
import { puzzleOf } from '../../helpers.ts';

const nearIn = (puzzle) => findNear(puzzle, placeTargets(puzzle));
const random = createRandom('near');
const randomRows = () =>
  Array.from({ length: 15 }, () =>
    Array.from({ length: 15 }, () => pick(random, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'])),
  );
const textOf = (rows) => rows.map((row) => row.join('')).join('/');

test('a slip in any letter of a word is found, and mending it places the word', () => {
  for (let trial = 0; trial < 40; trial++) {
    const [rows, slip] = [randomRows(), randomBelow(random, 6)];
    for (const [at, letter] of [...'WALRUS'].entries()) rows[9 - at][2 + at] = at === slip ? 'X' : letter;
    const puzzle = puzzleOf(textOf(rows), { targets: ['walrus'] });
    const [near] = nearIn(puzzle);
    expect(near).toMatchObject({ word: 'WALRUS', cell: (9 - slip) * 15 + 2 + slip, tile: 'WALRUS'[slip] });
    const grid = { ...puzzle.grid, tiles: puzzle.grid.tiles.with(near.cell, near.tile) };
    expect(placeTargets({ ...puzzle, grid }).answers[0].path).toEqual(near.path);
  }
});

test('a short word, which would fit by chance, is not offered', () => {
  const rows = randomRows();
  rows[0].splice(0, 9, ...'ZAXJQUIXX');
  expect(nearIn(puzzleOf(textOf(rows), { targets: ['zap', 'quiz'] }))).toEqual([]);
});

test('a blocked cell is never changed, and nor are two cells', () =>
  expect(nearIn(puzzleOf('WAL#US/OXXERS', { targets: ['walrus', 'otters'] }))).toEqual([]));

test('a cell that no word uses is preferred, and otherwise the spoiled words are named', () => {
  expect(nearIn(puzzleOf('HERAN/KWZTV/HEXON', { targets: ['heron', 'at'] }))).toMatchObject([
    { cell: 12, spoils: [] },
  ]);
  expect(nearIn(puzzleOf('HERAN/KWZTV', { targets: ['heron', 'at'] }))).toMatchObject([
    { cell: 3, spoils: ['AT'] },
  ]);
});

test('a crooked word is followed round its bends', () =>
  expect(
    nearIn(puzzleOf('DOL/IXP/N##', { targets: ['dolphin'], rules: { paths: 'crooked' } })),
  ).toMatchObject([{ path: [0, 1, 2, 5, 4, 3, 6], cell: 4, tile: 'H' }]));
