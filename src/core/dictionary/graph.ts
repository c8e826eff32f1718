/**
 * A word graph is a trie whose equal branches are shared. It is one array of edges, four integers each.
 * The edges that leave a node lie side by side, in the order of their letters.
 */
export type Edges = Int32Array;

/** An edge is known by its offset in the array. */
export type Edge = number;

export const EDGE_SIZE = 4;
/** The edge's letter, as its place in the alphabet, above the two flags. */
export const LABEL = 0;
/** The first edge that can follow this one, or NO_EDGE. */
export const FIRST = 1;
/** A bit for each letter that can follow. Counting the bits below a letter's finds its edge with no search. */
export const MASK = 2;
/**
 * Summed along a word, these give its place in the sorted list, from 1. Facts about words can then live in
 * flat arrays, although words share their endings.
 */
export const RANK = 3;

export const ENDS_WORD = 1;
export const ENDS_NODE = 2;
export const FLAG_BITS = 2;

/** Thirty bits make a small integer in every JavaScript engine. */
export const SHARED_BIT = 29;
/** A letter's bit in a mask. The letters at the end of a long alphabet share the last, and are searched for. */
export const bitOf = (letter: number): number => Math.min(letter, SHARED_BIT);

/** The edge before the start of every word. No edge leads to it, so its offset can also mean "none". */
export const ROOT: Edge = 0;
export const NO_EDGE: Edge = 0;

export const letterOf = (edges: Edges, edge: Edge): number => edges[edge + LABEL]! >> FLAG_BITS;
export const endsWord = (edges: Edges, edge: Edge): boolean => (edges[edge + LABEL]! & ENDS_WORD) !== 0;
export const firstChild = (edges: Edges, edge: Edge): Edge => edges[edge + FIRST]!;
export const nextSibling = (edges: Edges, edge: Edge): Edge =>
  edges[edge + LABEL]! & ENDS_NODE ? NO_EDGE : edge + EDGE_SIZE;

export function childWith(edges: Edges, edge: Edge, letter: number): Edge {
  let child = firstChild(edges, edge);
  while (child !== NO_EDGE && letterOf(edges, child) !== letter) child = nextSibling(edges, child);
  return child;
}

/** Counting a mask's bits below a letter's own gives that letter's edge without a search. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
