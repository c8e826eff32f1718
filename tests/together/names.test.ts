import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, seatNames, tidyName } from '../../src/together/names.ts';

test('a repeated name gets a number, and a blank one stays blank', () => {
  expect(seatNames(['Sam', ' sam ', '\u200b', ''])).toEqual(['Sam', 'sam (2)', '', '']);
});

test('whatever is given, no two names are alike, and a link keeps each as it is', () => {
  const anyName = fc.oneof(fc.string(), fc.constantFrom('', 'Sam', 'SAM', 'Sam (2)', 'x'.repeat(30)));
  fc.assert(
    fc.property(fc.array(anyName, { maxLength: 12 }), (given) => {
      const names = seatNames(given).filter(Boolean);
      expect(new Set(names.map(nameKey)).size).toBe(given.filter(tidyName).length);
      expect(names.map(tidyName)).toEqual(names);
    }),
    { seed: 1 },
  );
});
