// Small pieces from which merges are built. Each gives the same answer whichever argument comes first.

/** JSON with its keys in order, so that equal data gives equal text. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** The one that measures more, by the first measure on which they differ. Their text settles a tie. */
export function greater<T>(a: T, b: T, ...measures: ((value: T) => number)[]): T {
  const lead = measures.map((measure) => measure(b) - measure(a)).find((difference) => difference !== 0);
  return (lead === undefined ? a !== b && canonical(b) > canonical(a) : lead > 0) ? b : a;
}

/** Everything in either list, with `join` applied to two items that have the same key. */
export function unionBy<T>(
  a: readonly T[],
  b: readonly T[],
  keyOf: (item: T) => string,
  join: (first: T, second: T) => T = (first) => first,
): T[] {
  const items = new Map<string, T>();
  for (const item of [...a, ...b]) {
    const known = items.get(keyOf(item));
    items.set(keyOf(item), known === undefined ? item : join(known, item));
  }
  return [...items.values()];
}
