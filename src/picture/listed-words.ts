import { STEPS } from '../puzzle/directions.ts';
import { cellAt, type Cell, type Grid } from '../puzzle/grid.ts';
import { fold } from '../puzzle/spelling.ts';
import { bestOf, centreOf, heightOf, range, shareOf, sum, widthOf } from './geometry.ts';
import { likeliest } from './letters.ts';
import { SURE, type CellReading } from './read-cells.ts';
import { textOf, type Character, type TextLine } from './text-lines.ts';

/** A word's letter and the cell that it lies on. One is missing where a letter was skipped or imagined. */
interface Pair {
  readonly character?: Character;
  readonly cell?: Cell;
}

interface Match {
  readonly characters: readonly Character[];
  readonly pairs: readonly Pair[];
  /** 0 if the grid spells the word as it was read, and about 1 for each plain disagreement. */
  readonly cost: number;
}

const isLetter = ({ chances }: Character): boolean => chances.size > 0;
/** A stroke that may be I or l is still surely there. */
const isSure = ({ chances }: Character): boolean =>
  Math.max(likeliest(chances).chance, (chances.get('I') ?? 0) + (chances.get('L') ?? 0)) >= SURE;
const letterOf = ({ text }: Character): string => fold(text).replace('Ñ', 'N');

/** Every straight line of cells from edge to edge, in each direction. */
function linesOf(grid: Grid): Cell[][] {
  return Object.values(STEPS).flatMap(([down, across]) =>
    range(grid.tiles.length).flatMap((first) => {
      const [row, column] = [Math.floor(first / grid.width), first % grid.width];
      if (cellAt(grid, row - down, column - across) !== null) return [];
      const cells = range(Math.max(grid.width, grid.height)).map((step) =>
        cellAt(grid, row + step * down, column + step * across),
      );
      return [cells.filter((cell) => cell !== null)];
    }),
  );
}

const SKIP_COST = 0.95;

/** Finds the straight run that is most like a word: an edit distance, in which an unsure letter is cheap to change. */
function matcher(grid: Grid, cells: readonly CellReading[]) {
  const lines = linesOf(grid);
  const letters = grid.tiles.map((tile) => tile.replace('Ñ', 'N'));
  return (characters: readonly Character[]): Match => {
    const word = characters.filter(isLetter);
    const changes = word.map((character) => {
      const own = letterOf(character);
      return letters.map((letter, cell) => {
        if (letter === own) return 0;
        const { chances, sure } = cells[cell]!;
        const isLikely = Math.max(character.chances.get(letter) ?? 0, chances.get(own) ?? 0) > 0.02;
        return isLikely ? 0.3 : sure && isSure(character) ? 1 : 0.6;
      });
    });
    const skips = word.map((character) => (isSure(character) ? SKIP_COST : 0.55));
    let best = { cost: Infinity, line: [] as Cell[], table: [] as Float64Array[], end: 0 };
    for (const line of lines) {
      if (line.length < word.length - 1 || best.cost === 0) continue;
      const table = [new Float64Array(line.length + 1)];
      for (const [index, change] of changes.entries()) {
        const [above, row] = [table.at(-1)!, new Float64Array(line.length + 1)];
        row[0] = above[0]! + skips[index]!;
        for (let at = 0; at < line.length; at++) {
          row[at + 1] = Math.min(
            above[at]! + change[line[at]!]!,
            above[at + 1]! + skips[index]!,
            row[at]! + SKIP_COST,
          );
        }
        table.push(row);
      }
      const cost = Math.min(...table.at(-1)!);
      if (cost < best.cost) best = { cost, line, table, end: table.at(-1)!.lastIndexOf(cost) };
    }
    const { cost, line, table } = best;
    const pairs: Pair[] = [];
    for (let [index, at] = [word.length, best.end]; index > 0 && cost < Infinity;) {
      const [here, cell] = [table[index]![at], line[at - 1]];
      if (cell !== undefined && here === table[index - 1]![at - 1]! + changes[index - 1]![cell]!) {
        pairs.unshift({ character: word[--index], cell: line[--at] });
      } else if (here === table[index - 1]![at]! + skips[index - 1]!)
        pairs.unshift({ character: word[--index] });
      else pairs.unshift({ cell: line[--at] });
    }
    return { characters, pairs, cost };
  };
}

const lengthOf = ({ characters }: Match): number => characters.filter(isLetter).length;

/** A short word is nearly in any grid by chance, so it must fit more closely than a long one. */
const fits = (match: Match): boolean =>
  lengthOf(match) >= 3 && match.cost <= ([0.3, 0.6, 0.9, 1, 1.3, 1.6][lengthOf(match) - 3] ?? 2);

function splitAt(characters: readonly Character[], separator: RegExp): Character[][] {
  const parts: Character[][] = [[]];
  for (const character of characters) {
    if (separator.test(character.text)) parts.push([]);
    else parts.at(-1)!.push(character);
  }
  return parts.filter((part) => part.some(isLetter));
}

const SPACE: Character = { text: ' ', chances: new Map() };

/** A line is one entry or several. It is a sentence, and gives none, unless the grid spells most of it. */
function entriesIn({ characters }: TextLine, match: (characters: readonly Character[]) => Match): Match[] {
  const found = splitAt(characters, /[,;:/、·•()]/).flatMap((part) => {
    const words = splitAt(part, /[ .]/);
    const entries: Match[] = [];
    for (let start = 0; start < words.length; start++) {
      const phrases = range(Math.min(4, words.length - start)).map((more) =>
        match(words.slice(start, start + more + 1).flatMap((word) => [...word, SPACE])),
      );
      // A lone letter before a word is a bullet or a scrap of art.
      const phrase =
        words[start]!.length > 1 &&
        bestOf(
          phrases.filter((own, more) => fits(own) && lengthOf(own) >= 3 + 2 * more),
          (own) => lengthOf(own) - 2.5 * own.cost,
        );
      if (!phrase) continue;
      entries.push(phrase);
      start += phrases.indexOf(phrase);
    }
    return entries;
  });
  return sum(found.map(lengthOf)) >= 0.6 * characters.filter(isLetter).length ? found : [];
}

/** Whether two lines are near each other in one column, or on one row. */
function standTogether(a: TextLine, b: TextLine): boolean {
  const height = Math.min(heightOf(a), heightOf(b));
  if (a === b || Math.max(heightOf(a), heightOf(b)) > 1.7 * height) return false;
  const [from, to] = [centreOf(a), centreOf(b)];
  const isAligned =
    Math.min(Math.abs(a.left - b.left), Math.abs(from.x - to.x), Math.abs(a.right - b.right)) < height;
  return (
    Math.abs(from.y - to.y) <
    (isAligned ? 5 * height : Math.abs(from.x - to.x) < 20 * height ? height / 2 : 0)
  );
}

const holds = (outer: TextLine, inner: TextLine): boolean => {
  const { x, y } = centreOf(inner);
  return (
    widthOf(outer) > widthOf(inner) && x > outer.left && x < outer.right && y > outer.top && y < outer.bottom
  );
};

/** Down each column in turn. */
export function inReadingOrder<T extends { line: TextLine }>(entries: readonly T[]): T[] {
  const columns: T[][] = [];
  for (const entry of entries.toSorted((a, b) => a.line.top - b.line.top)) {
    const { left, right } = entry.line;
    const column = columns.find((own) => own.at(-1)!.line.left < right && own.at(-1)!.line.right > left);
    if (column) column.push(entry);
    else columns.push([entry]);
  }
  return columns.sort((a, b) => a[0]!.line.left - b[0]!.line.left).flat();
}

export interface ListReading {
  readonly cells: readonly CellReading[];
  readonly words: readonly string[];
  /** Lines that stand in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
}

/** Picks the word list out of the text around a grid, and lets the list and the grid correct each other. */
export function readList(grid: Grid, read: readonly CellReading[], lines: readonly TextLine[]): ListReading {
  const match = matcher(grid, read);
  const all = lines.map((line) => ({ line, entries: entriesIn(line, match) }));
  const spelled = all.filter(({ entries }) => entries.length > 0);
  const company = (line: TextLine) => spelled.filter((other) => standTogether(line, other.line)).length;
  // Scraps of a facing page spell short words by chance, so those need a long word beside them, or a list of their like.
  const isLong = ({ entries }: (typeof all)[number]) =>
    entries.some((own) => lengthOf(own) - 2 * own.cost > 4);
  const listed = spelled.filter((own) => {
    const beside = spelled.filter((other) => standTogether(own.line, other.line));
    const isWithin = spelled.some(({ line }) => line !== own.line && holds(line, own.line));
    if (isWithin || (own.entries.length === 1 && beside.length === 0)) return false;
    return isLong(own) || beside.some(isLong) || shareOf(spelled, isLong) < 0.3;
  });
  const matches = inReadingOrder(listed).flatMap(({ entries }) => entries);
  const evidence = sum(matches.filter(({ cost }) => cost < 0.5).map((own) => lengthOf(own) - 2));
  if (evidence < 4) return { cells: read, words: [], unplaced: [] };

  const cells = [...read];
  const words = matches
    .map((own, order) => ({ own, order }))
    // Cells that one word confirms are no longer open to another's doubts.
    .sort((a, b) => a.own.cost - b.own.cost)
    .map(({ own, order }) => ({ word: reconcile(own, cells), order }))
    .sort((a, b) => a.order - b.order)
    .map(({ word }) => word);
  const widest = Math.max(...listed.map(({ line }) => widthOf(line)));
  const unplaced = inReadingOrder(
    all.filter(
      ({ line, entries }) => entries.length === 0 && company(line) > 1 && widthOf(line) < 1.4 * widest,
    ),
  )
    .map(({ line }) => textOf(line.characters))
    .filter((text) => fold(text).length > 3 && fold(text).length < 20 && text.split(' ').length < 4);
  return { cells, words, unplaced };
}

/** Settles each disagreement for the side that is surer, mending `cells`, and gives the word. */
function reconcile(match: Match, cells: CellReading[]): string {
  const small = match.characters.filter(({ text }) => /\p{Ll}/u.test(text)).length > 1;
  const spelling = new Map<Character | undefined, string>();
  let previous: Character | undefined;
  for (const { character, cell } of match.pairs) {
    const reading = cell === undefined ? undefined : cells[cell]!;
    if (!character) {
      const skipped = small ? reading!.tile.toLowerCase() : reading!.tile;
      spelling.set(previous, (spelling.get(previous) ?? '') + skipped);
      continue;
    }
    previous = character;
    if (cell === undefined || !reading) {
      spelling.set(character, '');
      continue;
    }
    const letter = letterOf(character);
    const [forCell, forWord] = [
      (character.chances.get(reading.tile) ?? 0) + (reading.sure ? 0.02 : 0),
      (reading.chances.get(letter) ?? 0) + 0.01,
    ];
    const agree = reading.tile.replace('Ñ', 'N') === letter;
    const wordWins = !agree && !reading.sure && forWord > forCell;
    const tile = wordWins ? letter : reading.tile;
    // Two sure readings that differ may be the puzzle's own misprint: both stand, and the cell is marked.
    const clash = !agree && reading.sure && likeliest(character.chances).chance > 0.995;
    if (agree || wordWins || clash) {
      cells[cell] = { ...reading, tile, sure: !clash && (reading.sure || lengthOf(match) > 3) };
    }
    const isExact = /\P{ASCII}/u.test(character.text) && agree;
    const shown = clash || isExact ? character.text : tile;
    spelling.set(character, /\p{Ll}/u.test(character.text) ? shown.toLowerCase() : shown);
  }
  return textOf(match.characters.map((own) => ({ ...own, text: spelling.get(own) ?? own.text })));
}
