import { centreOf, heightOf, median, widthOf, type Box } from './geometry.ts';

const dropBetween = (a: Box, b: Box): number => Math.abs(centreOf(a).y - centreOf(b).y);
const gapBetween = (a: Box, b: Box): number => Math.max(a.left - b.right, b.left - a.right);
const lowerOf = (a: Box, b: Box): number => Math.min(heightOf(a), heightOf(b));

/** In one type, "Pig" is nearly twice as high as "cocoa". */
export const areOneSize = (a: number, b: number): boolean => Math.max(a, b) < 1.95 * Math.min(a, b);

const shareRow = (a: Box, b: Box): boolean => dropBetween(a, b) < 0.6 * lowerOf(a, b);

export const shareColumn = (a: Box, b: Box): boolean =>
  Math.min(Math.abs(a.left - b.left), Math.abs(centreOf(a).x - centreOf(b).x), Math.abs(a.right - b.right)) <
  lowerOf(a, b);

/** Whether two lines are near each other in one column, or on one row. */
export function standTogether(a: Box, b: Box): boolean {
  if (a === b || !areOneSize(heightOf(a), heightOf(b))) return false;
  return shareColumn(a, b)
    ? dropBetween(a, b) < 5 * lowerOf(a, b)
    : shareRow(a, b) && gapBetween(a, b) < 20 * lowerOf(a, b);
}

/** The groups that a relation joins, directly or through others. */
export function groupsBy<T>(items: readonly T[], areJoined: (a: T, b: T) => boolean): T[][] {
  const left = new Set(items);
  const groups: T[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) {
      for (const other of left) if (areJoined(member, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

const LEAST_STACK = 4;

/** The columns of lines that follow closely one under another, each from the top. */
export function stacksOf<T extends Box>(lines: readonly T[]): T[][] {
  const follows = (a: T, b: T) =>
    areOneSize(heightOf(a), heightOf(b)) &&
    shareColumn(a, b) &&
    !shareRow(a, b) &&
    dropBetween(a, b) < 3.6 * lowerOf(a, b);
  return groupsBy(lines, follows)
    .filter((stack) => stack.length >= LEAST_STACK)
    .map((stack) => stack.sort((a, b) => a.top - b.top));
}

export function holds(outer: Box, inner: Box): boolean {
  const { x, y } = centreOf(inner);
  return (
    widthOf(outer) > widthOf(inner) && x > outer.left && x < outer.right && y > outer.top && y < outer.bottom
  );
}

/** The other lines of a list: those that carry on the columns and rows of the lines known to be in it. */
export function restOfList<T extends Box>(known: readonly T[], others: readonly T[]): T[] {
  const height = median(known.map(heightOf));
  const drops = known.map((line) =>
    Math.min(
      ...known.map((own) => (own !== line && shareColumn(own, line) ? dropBetween(own, line) : Infinity)),
    ),
  );
  const leading = median(drops.filter(Number.isFinite)) || 2 * height;
  const candidates = others.filter(
    (line) => areOneSize(heightOf(line), height) && !known.some((own) => holds(own, line)),
  );
  const isBeside = (line: T) =>
    known.some((own) => shareRow(own, line) && gapBetween(own, line) < 20 * height);
  // A column goes on for as long as its spacing does. A set's loop visits what is added on the way.
  const columns = new Set(known);
  for (const member of columns) {
    for (const line of candidates) {
      const reach = isBeside(line) ? Infinity : 1.35 * leading;
      if (shareColumn(member, line) && dropBetween(member, line) < reach) columns.add(line);
    }
  }
  return candidates.filter((line) => columns.has(line) || isBeside(line));
}

/** Down each column in turn. */
export function inReadingOrder<T extends { line: Box }>(entries: readonly T[]): T[] {
  const columns: T[][] = [];
  for (const entry of entries.toSorted((a, b) => a.line.top - b.line.top)) {
    const { left, right } = entry.line;
    const column = columns.find((own) => own.at(-1)!.line.left < right && own.at(-1)!.line.right > left);
    if (column) column.push(entry);
    else columns.push([entry]);
  }
  return columns.sort((a, b) => a[0]!.line.left - b[0]!.line.left).flat();
}
