import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, seatNames, tidyName } from '../../src/together/names.ts';

test('a blank or repeated name gets a number', () => {
  expect(seatNames(['Sam', ' sam ', '\u200b', 'Player 3'])).toEqual([
    'Sam',
    'sam (2)',
    'Player 3',
    'Player 3 (2)',
  ]);
});

test('whatever is given, no two names are alike, and a link keeps each as it is', () => {
  const anyName = fc.oneof(fc.string(), fc.constantFrom('', 'Sam', 'SAM', 'Sam (2)', 'x'.repeat(30)));
  fc.assert(
    fc.property(fc.array(anyName, { maxLength: 12 }), (given) => {
      const names = seatNames(given);
      expect(new Set(names.map(nameKey)).size).toBe(given.length);
      expect(names.map(tidyName).filter(Boolean)).toEqual(names);
    }),
    { seed: 1 },
  );
});
