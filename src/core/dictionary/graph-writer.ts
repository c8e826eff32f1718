import {
  bitOf,
  EDGE_SIZE,
  ENDS_NODE,
  ENDS_WORD,
  FIRST,
  FLAG_BITS,
  LABEL,
  letterOf,
  MASK,
  nextSibling,
  NO_EDGE,
  RANK,
  ROOT,
  SHARED_BIT,
  type Edge,
  type Edges,
} from './graph.ts';

/** Writes a graph from its leaves up. Edges wait on a stack until the node that they leave is closed. */
export class GraphWriter {
  readonly #edges: Edges;
  #end = EDGE_SIZE;
  /** How many words lie beyond each node, by its first edge's number. */
  readonly #wordCounts: Int32Array;
  /** The label and the target of each waiting edge. */
  readonly #waiting: number[] = [];
  #top = 0;
  /** A hash table of the nodes written so far. */
  readonly #nodes: Int32Array | null;

  /** With `share`, a node like an earlier one is not written again. */
  constructor(mostEdges: number, { share }: { share: boolean }) {
    this.#edges = new Int32Array((mostEdges + 1) * EDGE_SIZE);
    this.#wordCounts = new Int32Array(mostEdges + 1);
    this.#nodes = share ? new Int32Array(Math.ceil(mostEdges * 1.25) + 1) : null;
  }

  /** Begins a node, and returns the mark that closes it. */
  openNode(): number {
    return this.#top;
  }

  addEdge(letter: number, isWord: boolean, target: Edge): void {
    this.#waiting[this.#top++] = (letter << FLAG_BITS) | (isWord ? ENDS_WORD : 0);
    this.#waiting[this.#top++] = target;
  }

  /** Returns the node's first edge. */
  closeNode(mark: number): Edge {
    if (mark === this.#top) return NO_EDGE;
    this.#waiting[this.#top - 2]! |= ENDS_NODE;
    const node = this.#nodes ? this.#findOrWrite(this.#nodes, mark) : this.#write(mark);
    this.#top = mark;
    return node;
  }

  finish(start: Edge): { edges: Edges; size: number } {
    this.#link(ROOT, start);
    const isFull = this.#end === this.#edges.length;
    return {
      edges: isFull ? this.#edges : this.#edges.slice(0, this.#end),
      size: this.#wordCounts[start / EDGE_SIZE]!,
    };
  }

  #findOrWrite(nodes: Int32Array, mark: number): Edge {
    let hash = 0;
    for (let i = mark; i < this.#top; i++) {
      hash = Math.imul(hash ^ this.#waiting[i]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = (hash >>> 1) % nodes.length; ; slot = (slot + 1) % nodes.length) {
      const node = nodes[slot]!;
      if (node === NO_EDGE) return (nodes[slot] = this.#write(mark));
      if (this.#matches(node, mark)) return node;
    }
  }

  #matches(node: Edge, mark: number): boolean {
    for (let i = mark, edge = node; i < this.#top; i += 2, edge += EDGE_SIZE) {
      if (this.#edges[edge + LABEL] !== this.#waiting[i]) return false;
      if (this.#edges[edge + FIRST] !== this.#waiting[i + 1]) return false;
    }
    return true;
  }

  #write(mark: number): Edge {
    const node = this.#end;
    let words = 0;
    for (let i = mark; i < this.#top; i += 2, this.#end += EDGE_SIZE) {
      const label = this.#waiting[i]!;
      const target = this.#waiting[i + 1]!;
      words += label & ENDS_WORD;
      this.#edges[this.#end + LABEL] = label;
      this.#edges[this.#end + RANK] = words;
      this.#link(this.#end, target);
      words += this.#wordCounts[target / EDGE_SIZE]!;
    }
    this.#wordCounts[node / EDGE_SIZE] = words;
    return node;
  }

  #link(edge: Edge, target: Edge): void {
    let mask = 0;
    for (let child = target; child !== NO_EDGE; child = nextSibling(this.#edges, child)) {
      const bit = bitOf(letterOf(this.#edges, child));
      mask |= 1 << bit;
      if (bit === SHARED_BIT) break;
    }
    this.#edges[edge + FIRST] = target;
    this.#edges[edge + MASK] = mask;
  }
}
