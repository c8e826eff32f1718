import { expect, test } from 'vitest';
import { DICE, DICE_NAMES, rollPuzzle } from '../../../src/core/puzzle/dice.ts';
import { createGrid } from '../../../src/core/puzzle/grid.ts';
import { isLegalPath, lineBetween } from '../../../src/core/puzzle/path.ts';
import { createRandom } from '../../../src/core/puzzle/random.ts';
import { DICTIONARY_RULES, TARGET_RULES } from '../../../src/core/puzzle/rules.ts';
import { scoreLength } from '../../../src/core/puzzle/scoring.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';

test('a grid names the row that is at fault', () => {
  expect(() => createGrid([['A', 'B'], ['C']])).toThrow('Row 2 has 1 cell,');
  expect(() => createGrid([['A'], ['7']])).toThrow('Row 2 holds "7"');
  expect(() => createGrid([Array(51).fill('A')])).toThrow('50×50');
});

test('paths follow the rules', () => {
  const grid = gridOf('ABC/DE#/GHI');
  expect(lineBetween(grid, 6, 2)).toEqual([6, 4, 2]);
  expect(lineBetween(grid, 0, 7)).toBeNull();
  expect(isLegalPath(grid, DICTIONARY_RULES, [0, 1, 3])).toBe(true);
  expect(isLegalPath(grid, TARGET_RULES, [0, 1, 3])).toBe(false);
  expect(isLegalPath(grid, DICTIONARY_RULES, [2, 3])).toBe(false);
  expect(isLegalPath(grid, DICTIONARY_RULES, [4, 5])).toBe(false);
  expect(isLegalPath(grid, DICTIONARY_RULES, [0, 1, 0])).toBe(false);
  expect(isLegalPath(grid, { ...DICTIONARY_RULES, revisit: true }, [0, 1, 0])).toBe(true);
  expect(isLegalPath(grid, { ...DICTIONARY_RULES, revisit: true }, [0, 0])).toBe(false);
});

test.each([
  ['standard', [0, 1, 1, 2, 3, 5, 11, 11, 11]],
  ['big', [0, 0, 1, 2, 3, 5, 11, 11, 11]],
  ['super', [0, 0, 1, 2, 3, 5, 11, 18, 52]],
] as const)('%s scoring', (scoring, points) => {
  expect([2, 3, 4, 5, 6, 7, 8, 9, 26].map((letters) => scoreLength(letters, scoring))).toEqual(points);
});

test.each(DICE_NAMES)('the %s set has a six-sided die for every cell', (name) => {
  const { dice, side } = DICE[name];
  expect(dice.map((die) => die.length)).toEqual(Array(side * side).fill(6));
});

test('a roll is shuffled, repeatable, and never shows a lone Q', () => {
  const rolls = Array.from(
    { length: 500 },
    (_, seed) => rollPuzzle('modern', createRandom(`${seed}`)).grid.tiles,
  );
  expect(rollPuzzle('modern', createRandom('7')).grid.tiles).toEqual(rolls[7]);
  expect(new Set(rolls.map((tiles) => tiles[0])).size).toBeGreaterThan(22);
  expect(rolls.flat()).toContain('QU');
  expect(rolls.flat()).not.toContain('Q');
});

test('repeats in a list are one target', () => {
  expect(puzzleOf('ONE', { targets: ['one', 'One', 'one'] }).targets.map(({ text }) => text)).toEqual([
    'one',
  ]);
});
