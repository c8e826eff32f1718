import { expect, test } from 'vitest';
import { formatPuzzle } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { placeTargets } from '../../../src/core/solver/place-targets.ts';
import { ask } from '../../node/helpers.ts';
import { puzzleOf } from '../../helpers.ts';

const pathsIn = (puzzle) =>
  Object.fromEntries(placeTargets(puzzle).answers.map(({ word, path }) => [word, path]));

test("a mosaic's words take the paths that share no cell", () => {
  const puzzle = puzzleOf('TAC/TOP', { kind: 'mosaic', targets: ['top', 'cat'] });
  expect(pathsIn(puzzle)).toEqual({ CAT: [2, 1, 0], TOP: [3, 4, 5] });
});

test('of two orders of the same cells, a word takes the one that does not cross', () => {
  const crossing = puzzleOf('OO/NM', { kind: 'mosaic', targets: ['moon'] });
  expect(pathsIn(crossing).MOON).toEqual([3, 1, 0, 2]);
  expect(pathsIn({ ...crossing, kind: 'search' }).MOON).toEqual([3, 0, 1, 2]);
});

test('solve reads a mosaic, and its own JSON for one', async () => {
  const json = await ask(
    ['solve', '-'],
    formatPuzzle(puzzleOf('TAC/TOP', { kind: 'mosaic', targets: ['top', 'cat'] })),
  );
  expect(json).toMatchObject({ kind: 'mosaic', targets: ['TOP', 'CAT'], missing: [] });
  expect(await ask(['solve', '-'], JSON.stringify(json))).toEqual(json);
});
