import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPuzzle, createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { TARGET_RULES } from '../../../src/core/puzzle/rules.ts';
import { placeTargets, straightPlaces } from '../../../src/core/solver/place-targets.ts';
import { gridOf, puzzleOf } from '../../helpers.ts';
import { allPaths, gridsWithWords, PATH_RULES, trapGrid } from './slow-solver.ts';

const pathsIn = (puzzle) =>
  Object.fromEntries(placeTargets(puzzle).answers.map(({ word, path }) => [word, path]));
const place = (grid, words, rules) =>
  placeTargets(createPuzzle({ grid, rules, targets: words.map((word) => createTarget(word)) }));

describe.each(PATH_RULES)('$paths paths, revisit $revisit', (pathRules) => {
  const rules = { ...pathRules, min: 5, max: 5 };

  test('places just the targets that the slow solver finds, whatever the length range', () => {
    const property = fc.property(gridsWithWords, ({ grid, words }) => {
      const paths = new Map(words.map((word) => [word, allPaths(grid, rules, word).map(String)]));
      const { answers, missing, undecided } = place(grid, words, rules);
      expect(answers.map(({ word }) => word)).toEqual(
        words.filter((word) => paths.get(word).length > 0).sort(),
      );
      expect(missing).toEqual(words.filter((word) => paths.get(word).length === 0));
      expect(undecided).toEqual([]);
      for (const { word, path } of answers) expect(paths.get(word)).toContain(String(path));
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  test('prefers a place of its own to one inside a longer target', () => {
    const targets = ['rain', 'rainbow', 'bow'];
    const paths = pathsIn(puzzleOf('RAINBOW/#######/NIAR###', { targets, rules, directions: ['E'] }));
    expect([paths.RAIN, paths.BOW]).toEqual([
      [17, 16, 15, 14],
      [4, 5, 6],
    ]);
  });

  test('gives words that are each other reversed a place each', () => {
    const { STOP, POTS } = pathsIn(puzzleOf('STOP/####/STOP', { targets: ['stop', 'pots'], rules }));
    expect(new Set([...STOP, ...POTS]).size).toBe(8);
  });
});

test("prefers the author's directions, but is not held to them", () => {
  const puzzle = puzzleOf('CAT/A##/T##', { targets: ['cat', 'tac'], directions: ['S'] });
  expect(pathsIn(puzzle)).toEqual({ CAT: [0, 3, 6], TAC: [2, 1, 0] });
});

test('keeps the spelling, and scores by letters', () => {
  expect(placeTargets(puzzleOf('ICECREAM', { targets: ['Ice-cream'] })).answers).toMatchObject([
    { word: 'ICECREAM', spelling: 'Ice-cream', score: 11, common: true, rude: false },
  ]);
});

test('hard targets are undecided, and do not starve an easy one', () => {
  const hard = Array.from({ length: 30 }, (_, i) => `${'A'.repeat(30 + i)}BAC`);
  const { answers, missing, undecided } = place(trapGrid(9), [...hard, 'CAB'], { paths: 'crooked' });
  expect([answers.map(({ word }) => word), missing, undecided]).toEqual([['CAB'], [], hard]);
});

describe('straightPlaces', () => {
  test('gives each run that the slow solver finds, once', () => {
    const runOf = (path) => String(path.toSorted((a, b) => a - b));
    const property = fc.property(gridsWithWords, ({ grid, words }) => {
      for (const word of words) {
        const expected = new Set<string>(allPaths(grid, TARGET_RULES, word).map(runOf));
        expect(straightPlaces(grid, word).map(runOf).sort()).toEqual([...expected].sort());
      }
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test('counts a palindrome and a single letter once', () => {
    expect(straightPlaces(gridOf('TENET'), 'TENET')).toEqual([[0, 1, 2, 3, 4]]);
    expect(straightPlaces(gridOf('TENET'), 'N')).toEqual([[2]]);
  });
});
