import { bestOf, median, shareOf } from '../picture/geometry.ts';
import { splitLetters } from '../../core/puzzle/spelling.ts';
import { textOfRow, textOfRows, type Row, type Token } from './page.ts';

/** What may be one row of a grid: a run of lone letters, or one long run of capitals. */
interface Run {
  readonly row: number;
  readonly tokens: readonly Token[];
  readonly tiles: readonly string[];
}

export interface TextPuzzle {
  /** The same for a puzzle and its answer key. */
  readonly letters: string;
  readonly text: string;
}

const isTile = ({ text }: Token): boolean => /^(\p{L}\p{M}*|#|Qu|QU|An|Er|He|In|Th)$/u.test(text);
const leftOf = ({ tokens }: Run): number => tokens[0]!.left;
const rightOf = ({ tokens }: Run): number => tokens.at(-1)!.right;

function runsIn(tokens: Row, row: number): Run[] {
  const steps = tokens.flatMap((token, at) =>
    at > 0 && isTile(token) ? token.left - tokens[at - 1]!.left : [],
  );
  const widest = 1.9 * median(steps);
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1)?.at(-1);
    if (last && isTile(last) && isTile(token) && token.left - last.left <= widest) groups.at(-1)!.push(token);
    else groups.push([token]);
  }
  return groups.flatMap((group) => {
    if (group.length >= 3) return { row, tokens: group, tiles: group.map(({ text }) => text) };
    const { text } = group[0]!;
    return /^\p{Lu}{8,}$/u.test(text) ? { row, tokens: group, tiles: splitLetters(text) } : [];
  });
}

/** Runs that lie under one another and are of one length, give or take a spaced-out heading at either end. */
function gridsIn(rows: readonly Row[]): Run[][] {
  const stacks: Run[][] = [];
  let open: Run[][] = [];
  for (const run of rows.flatMap(runsIn)) {
    // The lines of a list at the side may come between a grid's rows, but a line across the grid ends it.
    const isBroken = (last: Run) =>
      run.row - last.row > 4 ||
      rows
        .slice(last.row + 1, run.row)
        .some(
          (row) =>
            row.length === 0 || row.some(({ left, right }) => left < rightOf(last) && right > leftOf(last)),
        );
    open = open.filter((stack) => !isBroken(stack.at(-1)!));
    const stack = open.find((own) => {
      const last = own.at(-1)!;
      return last.row < run.row && leftOf(run) < rightOf(last) && rightOf(run) > leftOf(last);
    });
    if (stack) stack.push(run);
    else open.push(stacks[stacks.push([run]) - 1]!);
  }
  return stacks.flatMap((stack) => {
    const width = median(stack.map(({ tiles }) => tiles.length));
    const grid = stack.filter(({ tiles }, at) => tiles.length === width || (at > 0 && at < stack.length - 1));
    const isPacked = shareOf(grid, ({ tokens }) => tokens.length === 1) > 0.5;
    return grid.length >= (isPacked ? 6 : 3) && grid.every(({ tiles }) => tiles.length === width)
      ? [grid]
      : [];
  });
}

/** Each grid on a page, as text with its own heading above it and its own list below, wherever they stood. */
export function puzzlesIn(rows: readonly Row[]): TextPuzzle[] {
  const grids = gridsIn(rows);
  const inGrids = new Set(grids.flat().flatMap(({ tokens }) => tokens));
  const tops = [...new Set(grids.map(([first]) => first!.row))];
  // The line just above a later grid is its heading.
  const starts = tops.map((top, at) => (at === 0 ? 0 : headingAbove(rows, top, inGrids)));
  return grids.map((grid) => {
    const top = grid[0]!.row;
    const band = tops.indexOf(top);
    const abreast = grids.filter(([first]) => first!.row === top);
    const isOwn = (token: Token) =>
      !inGrids.has(token) &&
      bestOf(abreast, ([run]) => -Math.max(0, leftOf(run!) - token.right, token.left - rightOf(run!))) ===
        grid;
    const part = (from?: number, to?: number) =>
      rows.slice(from, to).map((row) => textOfRow(row.filter(isOwn)).trim());
    const lines = grid.map(({ tiles }) => tiles.join(' '));
    const beside = part(top, grid.at(-1)!.row + 1).filter(Boolean);
    const text = [
      ...part(starts[band], top),
      '',
      ...lines,
      '',
      ...beside,
      ...part(grid.at(-1)!.row + 1, starts[band + 1]),
    ];
    return { letters: lines.join('\n').toUpperCase(), text: text.join('\n').trim() };
  });
}

function headingAbove(rows: readonly Row[], top: number, inGrids: ReadonlySet<Token>): number {
  const above = rows.findLastIndex((row, at) => at < top && textOfRows([row]) !== '');
  return rows[above]?.some((token) => inGrids.has(token)) ? top : above;
}
