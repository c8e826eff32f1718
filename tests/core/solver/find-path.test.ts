import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DICTIONARY_RULES as CROOKED, TARGET_RULES as STRAIGHT } from '../../../src/core/puzzle/rules.ts';
import { findPath } from '../../../src/core/solver/find-path.ts';
import { gridOf } from '../../helpers.ts';
import { allPaths, gridsWithWords, PATH_RULES, trapGrid, uniformGrid } from './slow-solver.ts';

describe.each(PATH_RULES)('$paths paths, revisit $revisit', (pathRules) => {
  const rules = { ...CROOKED, ...pathRules };

  test('finds one of the paths that the slow solver finds, and keeps to the one preferred', () => {
    const property = fc.property(
      gridsWithWords,
      fc.option(fc.nat(3), { nil: undefined, freq: 2 }),
      ({ grid, words }, start) => {
        for (const word of words) {
          const paths = allPaths(grid, rules, word).filter(
            (path) => start === undefined || path[0] === start,
          );
          const result = findPath({ grid, rules }, word, { start });
          expect((paths.length > 0 ? paths : ['missing']).map(String)).toContain(String(result));
          const prefer = paths.at(-1);
          expect(findPath({ grid, rules }, word, { start, prefer })).toEqual(prefer ?? 'missing');
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test('lets the last tile run past the word only when asked to', () => {
    const grid = gridOf('S Qu I D');
    expect(findPath({ grid, rules }, 'SQ')).toBe('missing');
    expect(findPath({ grid, rules }, 'SQ', { partial: true })).toEqual([0, 1]);
    expect(findPath({ grid, rules }, 'SQU', { partial: true })).toEqual([0, 1]);
    expect(findPath({ grid, rules }, 'SQI', { partial: true })).toBe('missing');
    expect(findPath({ grid, rules }, 'UI', { partial: true })).toBe('missing');
  });

  test('leaves a preferred trace that leads nowhere', () => {
    expect(findPath({ grid: gridOf('CAT#CAR'), rules }, 'CAR', { prefer: [0, 1] })).toEqual([4, 5, 6]);
  });
});

test('a step always moves, even with revisit', () => {
  expect(findPath({ grid: gridOf('AS'), rules: { ...CROOKED, revisit: true } }, 'ASS')).toBe('missing');
});

test('the empty word has the empty path', () => {
  expect(findPath({ grid: gridOf('A'), rules: STRAIGHT }, '')).toEqual([]);
});

describe("27 A's and a B", () => {
  const word = `${'A'.repeat(27)}B`;

  test.each([false, true])('is missing where there is no B, or no way to it (revisit %s)', (revisit) => {
    const walled = uniformGrid(50, { 0: 'B', 1: '#', 50: '#', 51: '#' });
    expect(findPath({ grid: uniformGrid(50), rules: { ...CROOKED, revisit } }, word)).toBe('missing');
    expect(findPath({ grid: walled, rules: { ...CROOKED, revisit } }, word)).toBe('missing');
  });

  test("is missing where the A's lie in patches that are each too small", () => {
    const grid = gridOf('AAAAA#AAAAA/AAAAA#AAAAA/AAAAA#AAAAA/AAAAA#AAAAA/AAAAB#BAAAA');
    expect(findPath({ grid, rules: CROOKED }, word)).toBe('missing');
  });

  test.each([6, 18, 50])('is found wherever the B lies, at side %i', (side) => {
    for (const cell of [0, side - 1, side + 1, side * 3 + 3, side * side - side, side * side - 1]) {
      expect(findPath({ grid: uniformGrid(side, { [cell]: 'B' }), rules: CROOKED }, word)).toHaveLength(28);
    }
  });

  test('is undecided, not missing, when the search is cut short', () => {
    expect(findPath({ grid: trapGrid(9), rules: CROOKED }, `${word}AC`)).toBe('undecided');
  });
});
