import { isLetter, textOf } from './characters.ts';
import { median, shareOf } from './geometry.ts';
import type { Matcher } from './match-word.ts';
import type { TextLine } from './text-lines.ts';

/** What the recogniser makes of a circle or a square, if anything. */
const ROUND = /^[OQDC]?$/i;

/** Takes the circles or boxes to tick off the front of a list's lines. The grid tells them from first letters. */
export function withoutTickBoxes(lines: readonly TextLine[], match: Matcher): readonly TextLine[] {
  const leadOf = ({ characters, lead }: TextLine) => textOf(characters.slice(0, lead?.count));
  const restOf = ({ characters, lead }: TextLine) => characters.slice(lead?.count);
  const round = lines.filter(
    (line) => line.lead && ROUND.test(leadOf(line)) && restOf(line).filter(isLetter).length > 2,
  );
  const size = median(round.map(({ lead }) => lead!.size));
  const boxed = round.filter(({ lead }) => Math.abs(lead!.size - size) <= 0.12 * size);
  const isNoLetter = (line: TextLine) =>
    leadOf(line) === '' ||
    (line.lead!.isTall && !/\p{Ll}/u.test(textOf(restOf(line)))) ||
    match(restOf(line)).cost < match(line.characters).cost - 0.3;
  if (boxed.length < 3 || shareOf(boxed, isNoLetter) < 0.6) return lines;
  return lines.map((line) =>
    boxed.includes(line) ? { ...line, characters: restOf(line), lead: undefined } : line,
  );
}
