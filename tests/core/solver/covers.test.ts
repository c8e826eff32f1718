import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLexicon } from '../../../src/core/dictionary/lexicon.ts';
import { isLegalPath, neighboursOf, wordAlong } from '../../../src/core/puzzle/path.ts';
import { hasLetters } from '../../../src/core/puzzle/tile.ts';
import { findCovers } from '../../../src/core/solver/covers.ts';
import { placeTargets } from '../../../src/core/solver/place-targets.ts';
import { solveWithLexicon } from '../../../src/core/solver/solve.ts';
import { puzzleOf } from '../../helpers.ts';
import { wordData } from '../../word-data.ts';

const cellsOf = ({ grid }) => grid.tiles.flatMap((tile, cell) => (hasLetters(tile) ? [cell] : []));
const textOf = ({ covers }) => covers.map(({ words }) => words.join(' '));

function coversWith(puzzle, words, size, phrases: string[] = [], options = {}) {
  return findCovers(puzzle, solveWithLexicon(puzzle, createLexicon(words)), size, phrases, options);
}

async function realCovers(rows, rules, size) {
  const puzzle = puzzleOf(rows, { rules });
  const solution = solveWithLexicon(puzzle, await wordData.lexicon('en', { names: true }));
  return findCovers(puzzle, solution, size, await wordData.phrases('en'));
}

/** Tries every path of every set of words. */
function bruteForce(puzzle, words, size) {
  const { grid, rules } = puzzle;
  const cells = cellsOf(puzzle);
  const grow = (word, path) => {
    if (!isLegalPath(grid, rules, path) || !word.startsWith(wordAlong(grid, path))) return [];
    if (wordAlong(grid, path) === word) return [path];
    return neighboursOf(grid, path.at(-1)).flatMap((cell) => grow(word, [...path, cell]));
  };
  const paths = new Map<string, number[][]>(
    words.map((word) => [word, cells.flatMap((cell) => grow(word, [cell]))]),
  );
  const setsOf = (rest, count) =>
    count === 0
      ? [[]]
      : rest.flatMap((word, i) => setsOf(rest.slice(i + 1), count - 1).map((set) => [word, ...set]));
  const covers = ([word, ...rest], used) =>
    word
      ? paths.get(word)!.some((path) => covers(rest, [...used, ...path]))
      : new Set(used).size === cells.length;
  return setsOf(words, size).filter((set) => covers(set, []));
}

describe('findCovers', () => {
  it('agrees with brute force under every rule, and gives paths that cover the grid', () => {
    const tile = fc.constantFrom('A', 'A', 'A', 'B', 'B', 'C', 'AB', '#');
    const row = fc.array(tile, { minLength: 3, maxLength: 3 }).map((tiles) => tiles.join(' '));
    const word = fc.string({ unit: fc.constantFrom('A', 'B', 'C'), minLength: 1, maxLength: 5 });
    const rules = fc.record({
      paths: fc.constantFrom('crooked', 'crooked', 'straight'),
      revisit: fc.boolean(),
    });
    let found = 0;
    fc.assert(
      fc.property(
        row,
        row,
        fc.array(word, { minLength: 15, maxLength: 45 }),
        rules,
        fc.constantFrom(1, 2, 3),
        (top, bottom, list, someRules, size) => {
          const puzzle = puzzleOf(`${top}/${bottom}`, { rules: { ...someRules, min: 1 } });
          const solution = solveWithLexicon(puzzle, createLexicon(list));
          const words = solution.answers.map((answer) => answer.word);
          const phrases = words.slice(size).map((_, i) => words.slice(i, i + size).join(' '));
          const result = findCovers(puzzle, solution, size, phrases, { limit: Infinity });
          const sorted = (sets) => sets.map((set) => set.toSorted().join(' ')).sort();
          const expected = sorted(bruteForce(puzzle, words, size));
          expect(sorted(result.covers.map((cover) => cover.words))).toEqual(expected);
          expect(result).toMatchObject({ total: expected.length, stoppedEarly: false });
          for (const cover of result.covers) {
            expect(cover.paths.map((path) => wordAlong(puzzle.grid, path))).toEqual(cover.words);
            expect(cover.paths.every((path) => isLegalPath(puzzle.grid, puzzle.rules, path))).toBe(true);
            expect(new Set(cover.paths.flat()).size).toBe(cellsOf(puzzle).length);
          }
          found += expected.length;
        },
      ),
      { seed: 7, numRuns: 150 },
    );
    expect(found).toBeGreaterThan(1_000);
  });

  it('tries each path of a word, and never uses a word twice', () => {
    expect(textOf(coversWith(puzzleOf('CATAC'), ['cat', 'tac'], 2))).toHaveLength(1);
    expect(coversWith(puzzleOf('CATAC'), ['cat'], 2, ['CAT CAT']).total).toBe(0);
  });

  it('puts phrases first in their own order, then common words, then short ones', () => {
    const puzzle = puzzleOf('TEA/POT');
    const lexicon = createLexicon(['tea', 'pot', 'top', 'poet', 'opt']);
    const describeWord = (word) => ({ ...lexicon.describe(word), common: word !== 'OPT' });
    const solution = solveWithLexicon(puzzle, { ...lexicon, describe: describeWord });
    const { covers } = findCovers(puzzle, solution, 2, ['TEA/TEAS TOP']);
    expect(covers[0].words).toEqual(['TEA', 'TOP']);
    expect(covers.map(({ words }) => words.find((word) => word !== 'TEA'))).toEqual([
      'TOP',
      'POT',
      'POET',
      'OPT',
    ]);
  });

  it('lists the best up to the limit, and counts them all', async () => {
    const puzzle = puzzleOf('STA/REP', { rules: { revisit: true } });
    const solution = solveWithLexicon(puzzle, await wordData.lexicon('en'));
    const all = findCovers(puzzle, solution, 2, [], { limit: Infinity });
    expect(all.total).toBeGreaterThan(1_000);
    expect(findCovers(puzzle, solution, 2, [], { limit: 25 })).toEqual({
      ...all,
      covers: all.covers.slice(0, 25),
    });
  });

  it.each([
    ['SPANISH ARMADA', 'PHR/SAM/NID', { revisit: true, min: 6, max: 10 }],
    ['SPANISH ARMADA', 'PHR/SAM/NID', { revisit: true }],
    ['POLAR BEARS', 'POLAR/SRAEB', {}],
    ['SRI LANKA', 'SRIL/AKNA', {}],
    ['TOOK OFF', 'TOOK/#FFO', {}],
    ['PIECE OF CAKE', 'PIEC/CFOE/AKE#', { min: 2 }],
    ['PRISONERS OF WAR', 'PRISONE/RAWFOSR', { min: 2 }],
    ['SALT AND PEPPER', 'SALT/PDNA/EPPE/###R', {}],
  ])('finds %s first on %s', async (phrase, rows, rules) => {
    expect(textOf(await realCovers(rows, rules, phrase.split(' ').length))[0]).toBe(phrase);
  });

  it('counts the known 453 pairs of the Armada riddle, and 25 more with our four further words', async () => {
    const puzzle = puzzleOf('PHR/SAM/NID', { rules: { revisit: true, min: 6, max: 10 } });
    const solution = solveWithLexicon(puzzle, await wordData.lexicon('en', { names: true }));
    const answers = solution.answers.filter(
      ({ word }) => !['AMIMIA', 'ASIANS', 'MADINAH', 'RADARMAN'].includes(word),
    );
    expect(findCovers(puzzle, { ...solution, answers }, 2, []).total).toBe(453);
    expect(findCovers(puzzle, solution, 2, []).total).toBe(478);
  });

  it('finds a phrase that the general search stops short of', async () => {
    const puzzle = puzzleOf('PERS/LATG/SINE/TERS', { rules: { revisit: true } });
    const solution = solveWithLexicon(puzzle, await wordData.lexicon('en'));
    const phrase = 'INTERSTATES PLASTERING PELITES';
    const result = findCovers(puzzle, solution, 3, [phrase]);
    expect(result.stoppedEarly).toBe(true);
    expect(textOf(result)[0]).toBe(phrase);
  });

  it('knows at once that three words cannot cover a large grid', () => {
    const puzzle = puzzleOf(Array(50).fill('CATS#DOGS#'.repeat(5)).join('/'));
    expect(coversWith(puzzle, ['cat', 'cats', 'dog'], 3)).toEqual({
      covers: [],
      total: 0,
      stoppedEarly: false,
    });
  });

  it('stops early, and says so, when words have countless paths', () => {
    const targets = Array.from({ length: 40 }, (_, i) => 'A'.repeat(20 + i));
    const puzzle = puzzleOf(Array(9).fill('A'.repeat(9)).join('/'), { targets, rules: { paths: 'crooked' } });
    expect(findCovers(puzzle, placeTargets(puzzle), 3, []).stoppedEarly).toBe(true);
  });
});
