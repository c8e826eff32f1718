// A sheet that is read from the right is laid out like any other, and then turned over.
import { isRightToLeft, readsFromRight } from '../../core/puzzle/lettering.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { isText, rounded, type Block, type Mark } from './marks.ts';

const LIST_NUMBER = /^\d+\.$/;

/** `span` is the sum of the left and right edges. Text moves to the other side, but is not reversed. */
function mirrorMark(mark: Mark, span: number): Mark {
  if (!isText(mark)) {
    const flip = (_: string, x: string, y: string) => `${rounded(span - Number(x))} ${y}`;
    return { ...mark, path: mark.path.replace(/(-?[\d.]+) (-?[\d.]+)/g, flip) };
  }
  const { text, x, align } = mark;
  return {
    ...mark,
    x: span - x,
    align: align === 'middle' ? align : align === 'end' ? undefined : 'end',
    fromRight: isRightToLeft(text) || LIST_NUMBER.test(text),
  };
}

/** The block as the puzzle's readers expect it. What must keep its own way round is passed through twice. */
export function facing(puzzle: Puzzle, width: number): (block: Block) => Block {
  if (!readsFromRight(puzzle)) return (block) => block;
  return (block) => ({
    height: block.height,
    draw: (x, y) => block.draw(x, y).map((mark) => mirrorMark(mark, 2 * x + width)),
  });
}
