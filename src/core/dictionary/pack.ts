import type { Language } from '../puzzle/languages.ts';
import { MAX_WORD_LETTERS } from '../puzzle/limits.ts';
import { numberLetters, type Dictionary } from './dictionary.ts';
import { GraphWriter } from './graph-writer.ts';
import { EDGE_SIZE, endsWord, firstChild, letterOf, nextSibling, NO_EDGE, ROOT, type Edge } from './graph.ts';
import { RangeReader, RangeWriter, within } from './range-coder.ts';

/*
 * The data is built with the game, so only one version is read. Byte 0 is the version, and bytes 1 to 4 are the
 * checksum of the rest, high byte first. The rest is range-coded: the number of edges, the alphabet's size
 * and code points, and the edges, depth first.
 *
 * An edge gives its letter, as the gap from the letter before, and whether it is its node's last. Then one of:
 * - the number of an ending that this letter has had before;
 * - whether it ends a word, and the new node that it leads to, in full;
 * - whether it ends a word, and how many nodes back its target was written.
 *
 * Masks and ranks are worked out again while unpacking. English packs to under a byte a word.
 */
const VERSION = 1;
const CHECKSUM_AT = 1;
const BODY_AT = 5;
const NO_LETTER = -1;

/** The contexts in which the range coder predicts each part of an edge. `before` is the letter of the edge that led to its node. */
const contexts = {
  header: within(1, 0),
  letter: (before: number, previous: number, afterWord: boolean) =>
    within(within(within(afterWord ? 2 : 3, 0), before), previous),
  isLast: (letter: number, previous: number, depth: number) =>
    within(within(within(4, 0), letter), previous === NO_LETTER ? ~depth : depth),
  isNew: (letter: number, isLast: boolean, depth: number) =>
    within(within(within(isLast ? 5 : 6, 0), letter), depth),
  isWord: (letter: number, before: number) => within(within(within(7, 0), letter), before),
  isRepeat: (letter: number, depth: number) => within(within(within(8, 0), letter), depth),
  repeat: (letter: number) => within(within(9, 0), letter),
  distance: within(10, 0),
};

/** An edge's target and whether it ends a word, in one number. Targets are even. */
const endingOf = (target: Edge, isWord: boolean): number => target + Number(isWord);

/** Nobody reads this message: `openDataFile` catches it, and names the file. */
const damaged = () => new RangeError('The dictionary is damaged.');

/** FNV-1a. */
function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i]!, 0x01000193);
  return hash >>> 0;
}

export function packDictionary({ alphabet, edges }: Dictionary): Uint8Array {
  const writer = new RangeWriter();
  const edgeCount = edges.length / EDGE_SIZE - 1;
  for (const number of [edgeCount, alphabet.length, ...alphabet.map((letter) => letter.codePointAt(0)!)]) {
    writer.writeNumber(contexts.header, number);
  }
  /** The nodes written so far, and each letter's endings so far, numbered in order. */
  const nodes = new Map([[NO_EDGE, 0]]);
  const endings = alphabet.map(() => new Map<number, number>());

  function writeNode(node: Edge, before: number, afterWord: boolean, depth: number): void {
    for (let edge = node, previous = NO_LETTER; edge !== NO_EDGE; edge = nextSibling(edges, edge)) {
      const letter = letterOf(edges, edge);
      const target = firstChild(edges, edge);
      const isWord = endsWord(edges, edge);
      const isLast = nextSibling(edges, edge) === NO_EDGE;
      const known = endings[letter]!;
      const repeat = known.get(endingOf(target, isWord));
      const number = nodes.get(target);

      writer.writeNumber(contexts.letter(before, previous, afterWord), letter - previous - 1);
      writer.writeFlag(contexts.isLast(letter, previous, depth), isLast);
      writer.writeFlag(contexts.isRepeat(letter, depth), repeat !== undefined);
      if (repeat !== undefined) {
        writer.writeNumber(contexts.repeat(letter), repeat);
      } else {
        writer.writeFlag(contexts.isWord(letter, before), isWord);
        writer.writeFlag(contexts.isNew(letter, isLast, depth), number === undefined);
        if (number === undefined) {
          writeNode(target, letter, isWord, depth + 1);
        } else {
          writer.writeNumber(contexts.distance, nodes.size - 1 - number);
          known.set(endingOf(target, isWord), known.size);
        }
      }
      previous = letter;
    }
    nodes.set(node, nodes.size);
  }
  writeNode(firstChild(edges, ROOT), NO_LETTER, false, 1);

  const body = writer.finish();
  const bytes = new Uint8Array(BODY_AT + body.length);
  bytes[0] = VERSION;
  bytes.set(body, BODY_AT);
  new DataView(bytes.buffer).setUint32(CHECKSUM_AT, checksum(body));
  return bytes;
}

export function unpackDictionary(bytes: Uint8Array, language: Language = 'en'): Dictionary {
  const body = bytes.subarray(BODY_AT);
  if (body.length === 0 || bytes[0] !== VERSION) throw damaged();
  if (new DataView(bytes.buffer, bytes.byteOffset).getUint32(CHECKSUM_AT) !== checksum(body)) throw damaged();

  const reader = new RangeReader(body);
  const edgeCount = reader.readNumber(contexts.header);
  const alphabet = Array.from({ length: reader.readNumber(contexts.header) }, () =>
    String.fromCodePoint(reader.readNumber(contexts.header)),
  );
  const graph = new GraphWriter(edgeCount, { share: false });
  const nodes = [NO_EDGE];
  const endings = alphabet.map((): number[] => []);
  let edgesLeft = edgeCount;

  function readNode(before: number, afterWord: boolean, depth: number): Edge {
    const mark = graph.openNode();
    for (let previous = NO_LETTER, isLast = false; !isLast;) {
      const letter = previous + 1 + reader.readNumber(contexts.letter(before, previous, afterWord));
      const known = endings[letter];
      if (!known || depth > MAX_WORD_LETTERS || --edgesLeft < 0) throw damaged();
      isLast = reader.readFlag(contexts.isLast(letter, previous, depth));
      let ending: number | undefined;
      if (reader.readFlag(contexts.isRepeat(letter, depth))) {
        ending = known[reader.readNumber(contexts.repeat(letter))];
      } else {
        const isWord = reader.readFlag(contexts.isWord(letter, before));
        if (reader.readFlag(contexts.isNew(letter, isLast, depth))) {
          ending = endingOf(readNode(letter, isWord, depth + 1), isWord);
        } else {
          const target = nodes.at(-1 - reader.readNumber(contexts.distance));
          if (target !== undefined) known.push((ending = endingOf(target, isWord)));
        }
      }
      if (ending === undefined) throw damaged();
      graph.addEdge(letter, (ending & 1) === 1, ending & ~1);
      previous = letter;
    }
    const node = graph.closeNode(mark);
    nodes.push(node);
    return node;
  }

  const start = edgeCount === 0 ? NO_EDGE : readNode(NO_LETTER, false, 1);
  return { ...graph.finish(start), language, alphabet, letters: numberLetters(alphabet) };
}
