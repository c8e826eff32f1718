import { describe, expect, test } from 'vitest';
import { createRandom, shuffle } from '../../../src/core/puzzle/random.ts';
import { makeThemePuzzle } from '../../../src/make/themes/theme-puzzle.ts';
import { THEME_WAYS } from '../../../src/make/themes/theme.ts';
import { puzzleOf } from '../../helpers.ts';
import { rude, rudeWords, themes } from './bundled.ts';
import { lettersOf, raysOf, searchProblems, themeProblems, tracesOf } from './referee.ts';

/** `npm run test:themes` tries them all. */
const sample = shuffle(createRandom('sample'), themes).slice(0, 20);
const make = (theme, way, changes = {}) => makeThemePuzzle({ theme, way, seed: '1', ...changes }, rudeWords);
const wordsOf = ({ targets }) => targets.map(({ text }) => lettersOf(text));

describe.each(THEME_WAYS)('played as %s', (way) => {
  test('a sample of themes keeps every rule', () =>
    expect(sample.flatMap((theme) => themeProblems(theme, way, make(theme, way), rude))).toEqual([]));

  test('a seed repeats its puzzle, and another gives other words', () => {
    expect(make(sample[0], way)).toEqual(make(sample[0], way));
    expect(wordsOf(make(sample[0], way, { seed: '2' }))).not.toEqual(wordsOf(make(sample[0], way)));
  });
});

test('the harder the level, the more words have a false start', () => {
  const falseStarts = (puzzle) => {
    const rays = raysOf(puzzle.grid);
    const hasOne = (word) =>
      rays.some(
        ({ text }) =>
          text.startsWith(word.slice(0, 4)) && !wordsOf(puzzle).some((any) => text.startsWith(any)),
      );
    return wordsOf(puzzle).filter(hasOne).length / puzzle.targets.length;
  };
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
    (way) => sample.reduce((sum, theme) => sum + falseStarts(make(theme, way)), 0) / sample.length,
  );
  expect(easy).toBeLessThan(0.05);
  expect(medium).toBeGreaterThan(0.1);
  expect(hard).toBeGreaterThan(medium + 0.1);
});

test('a mosaic is fair: no tiny word, no title to spoil the clue, and seldom a word of the theme that does not count', () => {
  const mosaics = sample.map((theme) => ({ theme, puzzle: make(theme, 'mosaic') }));
  const refused = mosaics.flatMap(({ theme, puzzle }) =>
    theme.words
      .map(lettersOf)
      .filter(
        (word) =>
          word.length > 3 && !wordsOf(puzzle).join().includes(word) && tracesOf(puzzle.grid, word).length > 0,
      ),
  );
  expect(refused.length).toBeLessThanOrEqual(1);
  for (const { theme, puzzle } of mosaics) {
    expect(wordsOf(puzzle).filter(({ length }) => length < 4)).toEqual([]);
    expect(puzzle).toMatchObject({ title: 'Mosaic', description: theme.clue });
  }
});

test.each([
  ['CAT/XYZ/TAC', 'CAT is in 2 places'],
  ['TAC/XYZ/XYZ', 'CAT runs W'],
  ['CAT/XYZ/BUM', 'BUM lies along a line'],
])('the referee faults the word search %s', (rows, problem) =>
  expect(searchProblems(puzzleOf(rows, { targets: ['cat'] }), ['E'], rude)).toEqual([problem]),
);
