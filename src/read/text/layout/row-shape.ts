import { MAX_TILE_LETTERS } from '../../../core/puzzle/limits.ts';
import { splitLetters } from '../../../core/puzzle/spelling.ts';
import type { TextLine } from '../clean.ts';
import { delimiterOf, splitFields } from '../fields.ts';
import { unpackRow } from '../../../core/puzzle/file/tiles.ts';

interface Token {
  readonly text: string;
  /** Its field in a table, or else its offset in the line. */
  readonly at: number;
}

/** A line as it would be read if it were a row of the grid. */
export interface RowShape extends TextLine {
  readonly packed: boolean;
  readonly numbered: boolean;
  readonly tokens: readonly Token[];
  /** The tokens from `start` up to `end` are cells; the rest are text beside the grid. */
  readonly start: number;
  readonly end: number;
  readonly cells: readonly string[];
  /** How many fields the line has, if it is part of a table. */
  readonly fields: number | null;
}

/** What other programs put in a cell that holds no letter. */
export const MARK = /^[#.\-_*·•+]$/;
const DICE_FACE = /^(qu|th|an|er|he|in|ch|ll|rr|ij)$/i;
const TILE = new RegExp(`^(\\p{L}\\p{M}*){1,${MAX_TILE_LETTERS}}$`, 'u');
const LABEL =
  /^\s*(?:(?:row|line|fila|ligne|r)\s?\d+\s*[.:)=]?|\(?\d+\s?[.:)]|\p{L}[:)](?=\s)|-(?= ["']?\p{L}{2}| \[)|>)/iu;
const WRAPPING = /["“”`[\]{}()]|(?<!\p{L})['‘’]|['‘’](?!\p{L})/gu;
const PACKED = /^[\p{L}\p{M}#.\-_*·\d?@$%&+^~<\\\uFFFC\uFFFD]+$/u;

export const isTileText = (text: string): boolean => TILE.test(text) || MARK.test(text);

/** How strongly a token suggests a grid, or -1 if it cannot be a cell. */
function weigh(text: string): number {
  if ((TILE.test(text) && splitLetters(text).length === 1) || MARK.test(text) || DICE_FACE.test(text))
    return 1;
  if (TILE.test(text)) return text.length === 2 ? 0.5 : 0;
  // A stray digit or sign belongs to its row, where it can be pointed out.
  return text.length === 1 ? 0 : -1;
}

function tokenise(text: string): { tokens: Token[]; fields: number | null } {
  const delimiter = /^\s*\p{L}(-\p{L}){2,}\s*$/u.test(text) ? '-' : delimiterOf(text);
  if (delimiter) {
    const fields = splitFields(text, delimiter).map((field) => field.replace(/^\*\*(.+)\*\*$/, '$1'));
    const tokens = fields.map((field, at) => ({ text: field, at })).filter((token) => token.text);
    const holdsRow = (token: Token) => /^\S\S?[\s,;]+\S\S?([\s,;]|$)|[,;]$/.test(token.text);
    if (!tokens.some(holdsRow)) return { tokens, fields: fields.length };
  }
  const tokens = Array.from(text.matchAll(/[^\s|,;]+/g), (match) => ({ text: match[0], at: match.index }));
  return { tokens, fields: null };
}

export function shapeOf(line: TextLine): RowShape | null {
  const label = LABEL.exec(line.text)?.[0] ?? '';
  const { tokens, fields } = tokenise(
    ' '.repeat(label.length) + line.text.slice(label.length).replace(WRAPPING, ' '),
  );
  const isNumber = (token?: Token) => /^\d+$/.test(token?.text ?? '');
  const bareNumber = !label && isNumber(tokens[0]) ? tokens.shift() : undefined;
  const numbered = label !== '' || bareNumber !== undefined;
  if (numbered && isNumber(tokens.at(-1))) tokens.pop();
  const shape = { ...line, numbered, tokens, fields };

  const weights = tokens.map((token) => weigh(token.text));
  const start = weights.findIndex((weight) => weight > 0);
  const stop = weights.indexOf(-1, start);
  const end = weights.findLastIndex((weight, index) => weight > 0 && (stop < 0 || index < stop)) + 1;
  const strength = weights.slice(start, end).reduce((sum, weight) => sum + weight, 0);
  const allTiles = tokens.every((token) => isTileText(token.text) || token.text.length === 1);
  // Alone on its line, `IN` is a packed row of two, where `In` is a face of a die.
  const isPair = tokens.length === 1 && /^([A-Z]{2}|[a-z]{2})$/.test(tokens[0]?.text ?? '');
  const standsAlone = !isPair && allTiles && strength * 2 >= tokens.length && strength >= 1;
  const cells = tokens.slice(start, end).map((token) => token.text);
  if (start >= 0 && (standsAlone || (strength >= 3 && strength >= 0.7 * (end - start))))
    return { ...shape, packed: false, start, end, cells };

  const [first, second] = tokens;
  if (!first || !PACKED.test(first.text) || (first.text.match(/[\d?]/g)?.length ?? 0) * 3 > first.text.length)
    return null;
  const standsApart =
    !second || (first.text.length > 5 && (fields !== null || second.at > first.at + first.text.length + 1));
  return standsApart ? { ...shape, packed: true, start: 0, end: 1, cells: unpackRow(first.text) } : null;
}

/** The words to the left and right of a row's cells, with wide spaces kept as tabs. */
export function textBeside({ tokens, start, end, fields }: RowShape): string[] {
  const gapAfter = (before: Token | undefined, at: number) =>
    !before ? '' : fields === null && at === before.at + before.text.length + 1 ? ' ' : '\t';
  const join = (side: readonly Token[]) =>
    side.map(({ text, at }, index) => gapAfter(side[index - 1], at) + text).join('');
  return [join(tokens.slice(0, start)), join(tokens.slice(end))].filter((text) => /\p{L}/u.test(text));
}

export const hasTextBeside = (row: RowShape): boolean => row.end - row.start < row.tokens.length;
export const lettersOf = (row: RowShape): string => row.cells.join('');
