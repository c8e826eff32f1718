import { bestOf, heightOf, type Box } from './geometry.ts';
import { certaintyOf, type TextLine } from './text-lines.ts';

const HEADING = /^(?=.*\p{L}{3})(?!\p{Ll})[\p{Script=Latin}\d\s'’&#:,¡¿!?.–-]{3,50}$/u;
/** A blank to fill in, a sentence, an address, or words that have run together. */
const NO_TITLE = /^(name|date|nombre|fecha)\b|[.:]$|\.\p{L}{3}|\p{L}{19}/iu;

export const mayBeTitle = (text: string): boolean =>
  HEADING.test(text) && !NO_TITLE.test(text) && text.split(' ').length < 8;

/** The largest clear line above a grid. Distance counts against a line, since a site's own name is larger still. */
export function titleAbove(grid: Box, letterSize: number, lines: readonly TextLine[]): string {
  const above = lines.filter(
    (line) =>
      line.bottom < grid.top &&
      line.right > grid.left &&
      line.left < grid.right &&
      heightOf(line) > 0.85 * letterSize &&
      certaintyOf(line) > 0.95 &&
      mayBeTitle(line.printed),
  );
  return bestOf(above, (line) => heightOf(line) / (grid.top - line.bottom + 1.5 * letterSize))?.printed ?? '';
}
