import { expect, test } from 'vitest';
import { blobAt } from '../../../src/read/picture/blobs.ts';
import { range } from '../../../src/read/picture/geometry.ts';
import { latticesAmong } from '../../../src/read/picture/find-lattices.ts';

const [SIDE, PITCH] = [12, 70];

const blobIn = (row: number, column: number) => {
  const [left, top] = [100 + column * PITCH, 100 + row * PITCH];
  return blobAt({ left, top, right: left + 22, bottom: top + 28 }, 250, 0.5);
};
const square = (side: number, offset = 0) =>
  range(side * side).map((cell) => blobIn(Math.floor(cell / side) + offset, (cell % side) + offset));
const sizesAmong = (...sets: ReturnType<typeof square>[]) =>
  latticesAmong(sets).map(({ rows, columns }) => [rows, columns]);

test('finds the letters, though two thresholds first saw the crossings of faint rules among them', () => {
  const withCrossings = () => [...square(SIDE - 1, 0.5), ...square(SIDE)];
  expect(sizesAmong(withCrossings(), withCrossings(), square(SIDE))).toContainEqual([SIDE, SIDE]);
});

test('takes no column from the edge of a list beside the grid', () => {
  const list = range(16).map((line) => blobIn(0.3 + 0.57 * line, SIDE + 0.15));
  expect(sizesAmong([...square(SIDE), ...list])[0]).toEqual([SIDE, SIDE]);
});
