import { expect } from 'vitest';
import { isLegalPath, wordAlong } from '../../../src/core/puzzle/path.ts';
import { fold } from '../../../src/core/puzzle/spelling.ts';
import { ownPlaces, rudeRuns } from './reading.ts';

/** Everything that the generator promises of any grid. */
export function expectSound(made, request, rudeWords) {
  const { puzzle, solution, unplaced } = made;
  const listed = [...puzzle.targets, ...unplaced.map(({ target }) => target)].map(({ text }) => fold(text));
  expect(listed.sort()).toEqual([...new Set<string>(request.targets.map(({ text }) => fold(text)))].sort());
  expect(solution.answers).toHaveLength(puzzle.targets.length);
  expect(puzzle.grid.tiles).not.toContain('');
  for (const { word, path } of solution.answers) {
    expect([wordAlong(puzzle.grid, path), isLegalPath(puzzle.grid, puzzle.rules, path)]).toEqual([
      word,
      true,
    ]);
  }
  expect(rudeRuns(made, rudeWords)).toEqual([]);
  if (puzzle.rules.paths === 'crooked') return;
  expect(ownPlaces(made, listed).sort()).toEqual(solution.answers.map(({ word }) => word));
}
