import { MAX_SIDE } from '../../../core/puzzle/limits.ts';
import { paragraphsOf, runsOf, shareOf, type TextLine } from '../clean.ts';
import { isSayable } from '../evidence.ts';
import { CREDIT, PAGE_MARK } from '../vocabulary.ts';
import {
  areTwoGrids,
  couldBeWord,
  hasTextBeside,
  isHeading,
  isPacked,
  joinParts,
  lettersOf,
  shapeOf,
  widthOf,
  type Block,
  type RowShape,
} from './row-shape.ts';
import { joinedRows, listedRows } from './one-line.ts';
import { scoreShape, scoreSpelling, type ShapedText } from './score.ts';
import { spacedBlocks } from './spaced.ts';

export interface Candidate {
  readonly rows: Block;
  readonly block: Block;
  readonly score: number;
}

/** Only so many of the best-shaped candidates are searched for words, which is slower. */
const MOST_SEARCHED = 24;
const MAX_FURNITURE_LINES = 6;
const DATE = /\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b/;

export function shapeLines(lines: readonly TextLine[]): ShapedText {
  const indexes = new Map(lines.map((line, index) => [line.number, index]));
  return { lines, shapes: lines.map(shapeOf), indexOf: (line) => indexes.get(line?.number ?? 0) ?? 0 };
}

function packedBlocks(run: Block): Block[] {
  // `BUYERS,GOES` begins as a row with words beside it does.
  const hasSideList = run.some((row) => hasTextBeside(row) && !couldBeWord(row));
  const rows = run.filter((row) => hasSideList || !hasTextBeside(row));
  return joinParts(paragraphsOf(rows), (block, part) => !areTwoGrids(block, part));
}

/**
 * A packed row can look like a word, so a block may be a grid as it is, without the words at its edges, or with
 * rows of the wrong length that touch it.
 */
function packedGrids(block: Block, touching: (edge: RowShape | undefined, step: 1 | -1) => Block): Block[] {
  const [above, below] = [touching(block[0], -1), touching(block.at(-1), 1)];
  const width = widthOf(block);
  const areWords = (rows: Block) => shareOf(rows, (row) => !couldBeWord(row)) <= 0.25;
  const sizes = Array.from({ length: Math.min(block.length - 2, MAX_SIDE) }, (_, index) => index + 2);
  const trimmed = sizes.flatMap((size) => [
    ...(areWords(block.slice(size, size + MAX_SIDE)) ? [block.slice(0, size)] : []),
    ...(areWords(block.slice(-size - MAX_SIDE, -size)) ? [block.slice(-size)] : []),
  ]);
  const isRagged = (row: RowShape) =>
    Math.abs(row.cells.length - width) <= Math.max(1, width / 4) || !couldBeWord(row);
  const heads = above[0] && isRagged(above[0]) ? [[], [above[0]]] : [[]];
  const reach = [...below, null].findIndex((row) => !row || !isRagged(row));
  const extended = heads.flatMap((head) =>
    Array.from({ length: reach + 1 }, (_, count) => [...head, ...block, ...below.slice(0, count)]),
  );
  return [...extended.filter((rows) => widthOf(rows) === width), ...trimmed];
}

function joinPages(blocks: readonly Block[], { lines, indexOf }: ShapedText): Block[] {
  const isFurniture = (line: TextLine) => {
    const text = line.text.trim().slice(0, 200);
    const isRunningHead = lines.slice(0, 3).some((top) => top !== line && top.text.trim() === text);
    return isRunningHead || [PAGE_MARK, CREDIT, DATE].some((pattern) => pattern.test(text));
  };
  const goesOn = (block: Block, part: Block) => {
    const [from, to] = [indexOf(block.at(-1)) + 1, indexOf(part[0])];
    if (to <= from || to - from > MAX_FURNITURE_LINES || block.length > MAX_SIDE) return false;
    const areAlike = widthOf(block) === widthOf(part) && isPacked(block) === isPacked(part);
    const areRows = shareOf(part, couldBeWord) < 0.5 || block.length + part.length === widthOf(block);
    return areAlike && areRows && lines.slice(from, to).every(isFurniture) && !areTwoGrids(block, part);
  };
  const joined: Block[] = [];
  for (const part of blocks) {
    // A running head of one word is a block too, so the first half may not be the last block.
    const back = [1, 2, 3].find((step) => step <= joined.length && goesOn(joined.at(-step) ?? [], part));
    joined.push(back ? [...(joined.splice(-back)[0] ?? []), ...part] : part);
  }
  return joined;
}

export function blocksOf(page: ShapedText): Block[] {
  const { lines, shapes } = page;
  const joined = lines.map(joinedRows);
  const rows = shapes.map((shape, index) => {
    const [before, after] = [shapes[index - 1], shapes[index + 1]];
    const amongSpaced = before?.packed === false && after?.packed === false && shape?.gap === after.gap;
    const lostItsSpaces = amongSpaced && shape.cells.length === before.cells.length && !isHeading(shape);
    return joined[index] || !shape ? null : { shape, packed: shape.packed && !lostItsSpaces };
  });
  const runs = runsOf(rows, (a, b) => {
    if (!a || !b || a.packed !== b.packed) return false;
    const isAsLong = a.shape.cells.length === b.shape.cells.length;
    return !a.packed || (isAsLong && a.shape.numbered === b.shape.numbered);
  });
  const blocks = runs.flatMap((run) => {
    const block = run.flatMap((row) => row?.shape ?? []);
    return block.length === 0 ? [] : run[0]?.packed ? packedBlocks(block) : spacedBlocks(block);
  });
  const onOneLine = [...joined, ...lines.slice(0, 20).map(listedRows)].filter((block) => block !== null);
  return [...joinPages(blocks, page), ...onOneLine].sort((a, b) => page.indexOf(a[0]) - page.indexOf(b[0]));
}

export function candidatesOf(blocks: readonly Block[], page: ShapedText): Candidate[] {
  const touching = (edge: RowShape | undefined, step: 1 | -1): Block => {
    const rows: RowShape[] = [];
    for (let at = page.indexOf(edge) + step, row; (row = page.shapes[at])?.packed; at += step) {
      if ((step > 0 ? row : edge)?.gap !== 0 || hasTextBeside(row) || rows.push(row) > MAX_SIDE) break;
    }
    return rows;
  };
  const shaped = blocks.flatMap((block) => {
    const sayable = shareOf(block, (row) => isSayable(lettersOf(row)));
    const isLoose = isPacked(block) && block[0]?.number !== block[1]?.number;
    // A long list has many short blocks, which are not worth a second look.
    const isListed = sayable > 0.5 && page.lines.length > MAX_SIDE && block.length < 4;
    const grids = isLoose && !isListed ? packedGrids(block, touching) : [block];
    return grids.map((rows) => ({ rows, block, score: scoreShape(rows, sayable, page) }));
  });
  const bestFirst = (a: Candidate, b: Candidate) => b.score - a.score;
  for (const one of shaped.sort(bestFirst).slice(0, MOST_SEARCHED))
    one.score += scoreSpelling(one.rows, page);
  return shaped.sort(bestFirst);
}
