// Lays blocks out over as many pages as they need.
import { heightOf, indent, row, space, stack, type Block } from './marks.ts';

/** The part of a page that is printed on. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

export const COLUMN_GAP = 14;

export const columnWidth = (width: number, columns: number): number =>
  (width - (columns - 1) * COLUMN_GAP) / columns;

/** Fills each column in turn to a height, and leaves out what is left over. */
function fillColumns(items: readonly Block[], columns: number, height: number): Block[][] {
  const filled: Block[][] = [[]];
  let used = 0;
  for (const item of items) {
    if (item.height > height) break;
    if (used + item.height > height) {
      if (filled.length === columns) break;
      filled.push([]);
      used = 0;
    }
    filled.at(-1)?.push(item);
    used += item.height;
  }
  return filled;
}

/** All the items, in columns that are read downwards and are as even as they can be. */
export function inColumns(items: readonly Block[], columns: number, width: number): Block {
  let [tooShort, enough] = [0, heightOf(items) + 1];
  while (enough - tooShort > 0.25) {
    const tried = (tooShort + enough) / 2;
    if (fillColumns(items, columns, tried).flat().length === items.length) enough = tried;
    else tooShort = tried;
  }
  return row(fillColumns(items, columns, enough).map(stack), columnWidth(width, columns) + COLUMN_GAP);
}

export class Flow {
  readonly area: Area;
  readonly #laterHead: Block;
  readonly #pages: Block[][];

  /** The heads label the first page and every later one. */
  constructor(area: Area, firstHead: Block, laterHead: Block) {
    this.area = area;
    this.#laterHead = laterHead;
    this.#pages = [[firstHead]];
  }

  /** What is left of this page. */
  get room(): number {
    return this.area.height - heightOf(this.#pages.at(-1) ?? []);
  }

  /** The height available on a new page. */
  get freshRoom(): number {
    return this.area.height - this.#laterHead.height;
  }

  get pages(): Block[] {
    return this.#pages.map(stack);
  }

  /** Adds space, but never starts a page, so that no page is blank. */
  skip(height: number): void {
    this.#pages.at(-1)?.push(space(Math.max(0, Math.min(height, this.room))));
  }

  /** Starts a new page unless there is this much room. The caller must then add something. */
  need(height: number): void {
    if (height > this.room + 0.01) this.#pages.push([this.#laterHead]);
  }

  add(blocks: readonly Block[]): void {
    for (const block of blocks) {
      this.need(block.height);
      this.#pages.at(-1)?.push(block);
    }
  }

  addColumns(items: readonly Block[], columns: number, width = this.area.width): void {
    for (let rest = items; rest.length > 0;) {
      this.need(rest[0]!.height);
      const count = Math.max(1, fillColumns(rest, columns, this.room + 0.01).flat().length);
      const block = inColumns(rest.slice(0, count), columns, width);
      this.#pages.at(-1)?.push(indent(block, (this.area.width - width) / 2));
      rest = rest.slice(count);
      if (rest.length > 0) this.skip(this.room);
    }
  }
}
