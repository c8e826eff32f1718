import { STEPS } from '../puzzle/directions.ts';
import { cellAt, type Cell, type Grid } from '../puzzle/grid.ts';
import { fold } from '../puzzle/spelling.ts';
import { bestOf, boxAround, centreOf, range, shareOf, sum } from './geometry.ts';
import { likeliest } from './letters.ts';
import { holds, inReadingOrder, restOfList, shareColumn, standTogether } from './list-layout.ts';
import { SURE, type CellReading } from './read-cells.ts';
import { certaintyOf, textOf, type Character, type TextLine } from './text-lines.ts';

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
const isStroke = ({ chances }: Character): boolean =>
  Math.min(chances.get('I') ?? 0, chances.get('L') ?? 0) > 0.1;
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
/** The recogniser often reads two of a narrow letter as one. */
const [NARROW, TWIN_COST] = ['FILT', 0.4];

/** Finds the straight run that is most like a word: an edit distance, in which an unsure letter is cheap to change. */
function matcher(grid: Grid, cells: readonly CellReading[]) {
  const lines = linesOf(grid);
  const letters = grid.tiles.map((tile) => tile.replace('Ñ', 'N'));
  const spellings = lines.map((line) => line.map((cell) => letters[cell]).join(''));
  return (characters: readonly Character[]): Match => {
    const word = characters.filter(isLetter);
    const spelling = word.map(letterOf);
    // Most words are there exactly, and the list is matched again at each letter that the player mends.
    const text = spelling.join('');
    const exact = lines[spellings.findIndex((own) => own.includes(text))] ?? [];
    const start = exact.findIndex((_, from) =>
      spelling.every((own, at) => letters[exact[from + at] ?? -1] === own),
    );
    if (start >= 0) {
      return {
        characters,
        pairs: word.map((character, at) => ({ character, cell: exact[start + at]! })),
        cost: 0,
      };
    }
    const insertionAfter = (index: number, cell: Cell) =>
      letters[cell] === spelling[index] && NARROW.includes(letters[cell]!) ? TWIN_COST : SKIP_COST;
    const changes = word.map((character, index) => {
      const own = spelling[index]!;
      return letters.map((letter, cell) => {
        if (letter === own) return 0;
        if (isStroke(character) && 'IL'.includes(letter)) return 0.1;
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
            row[at]! + insertionAfter(index, line[at]!),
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

const SEPARATORS = /[,;:/、·•()]/;
const SPACE: Character = { text: ' ', chances: new Map() };

type Matcher = (characters: readonly Character[]) => Match;

/** Text between commas or the like: one entry, or several. */
interface Part {
  readonly whole: Match;
  readonly entries: readonly Match[];
  /** Each run of words that is in no entry. */
  readonly rest: readonly (readonly Character[])[];
}

function partOf(characters: readonly Character[], match: Matcher): Part {
  const words = splitAt(characters, /[ .]/);
  const entries: Match[] = [];
  const rest: Character[][] = [[]];
  for (let start = 0; start < words.length; start++) {
    const phrases = range(Math.min(4, words.length - start)).map((more) =>
      match(words.slice(start, start + more + 1).flatMap((word) => [...word, SPACE])),
    );
    const phrase = bestOf(
      phrases.filter(
        (own, more) =>
          // A lone letter before a word is a bullet or a scrap of art, unless the grid has it too.
          fits(own) && lengthOf(own) >= 3 + 2 * more && (words[start]!.length > 1 || own.cost === 0),
      ),
      (own) => lengthOf(own) - 2.5 * own.cost,
    );
    if (phrase) {
      entries.push(phrase);
      rest.push([]);
      start += phrases.indexOf(phrase);
    } else rest.at(-1)!.push(...words[start]!, SPACE);
  }
  const isOneEntry = entries.length === 1 && rest.flat().length === 0;
  return { whole: isOneEntry ? entries[0]! : match(characters), entries, rest };
}

const isLong = (match: Match): boolean => lengthOf(match) - 2 * match.cost > 4;

const isMostlySpelled = (parts: readonly Part[]): boolean =>
  parts.length > 0 &&
  sum(parts.flatMap(({ entries }) => entries.map(lengthOf))) >=
    0.6 * sum(parts.map(({ whole }) => lengthOf(whole)));

const countWords = (characters: readonly Character[]): number => splitAt(characters, /[ .]/).length;

/** Small print loses its spaces, so length tells too. */
const isSentence = (characters: readonly Character[]): boolean =>
  countWords(characters) > 3 || characters.filter(isLetter).length > 18;

/** What a part of a line in the list gives: every word of it is in an entry or in the rest. */
function settled(part: Part): Pick<Part, 'entries' | 'rest'> {
  const { whole, entries } = part;
  if (whole.cost === 0 && lengthOf(whole) > 1) return { entries: [whole], rest: [] };
  // Half of "POLAR BEAR" is no entry, but columns that have run together hold several.
  const isSeveral = countWords(whole.characters) > 2 && entries.some(isLong);
  return isSeveral || isMostlySpelled([part]) ? part : { entries: [], rest: [whole.characters] };
}

interface ReadLine {
  readonly line: TextLine;
  readonly parts: readonly Part[];
}

/** The lines that are surely a list's: the grid spells them, and they keep each other company. */
function coreOf(all: readonly ReadLine[]): ReadLine[] {
  const spelled = all.filter(({ parts }) => isMostlySpelled(parts));
  const entriesOf = ({ parts }: ReadLine) => parts.flatMap(({ entries }) => entries);
  // Scraps of a facing page spell short words by chance, so those need a long word beside them, or a list of their like.
  const hasLong = (own: ReadLine) => entriesOf(own).some(isLong);
  const core = spelled.filter((own) => {
    const beside = spelled.filter((other) => standTogether(own.line, other.line));
    const isWithin = spelled.some(({ line }) => line !== own.line && holds(line, own.line));
    if (isWithin || (entriesOf(own).length === 1 && beside.length === 0)) return false;
    return hasLong(own) || beside.some(hasLong) || shareOf(spelled, hasLong) < 0.3;
  });
  const clear = core.flatMap(entriesOf).filter(({ cost }) => cost < 0.5);
  return sum(clear.map((own) => lengthOf(own) - 2)) < 4 ? [] : core;
}

/** The core and the lines that stand with it, less any heading or instruction above or below it. */
function listAround(core: readonly ReadLine[], all: readonly ReadLine[]): ReadLine[] {
  const known = core.map(({ line }) => line);
  const { top, bottom } = boxAround(known);
  const isProse = (line: TextLine) =>
    (centreOf(line).y < top || centreOf(line).y > bottom) &&
    (/:$|\.(com|org|net)\b/i.test(line.printed) || splitAt(line.characters, SEPARATORS).some(isSentence));
  // Any grid spells two letters by chance.
  const isScrap = (line: TextLine) =>
    line.characters.filter(isLetter).length < 3 &&
    (certaintyOf(line) < SURE || !known.some((own) => shareColumn(own, line)));
  const others = all
    .map(({ line }) => line)
    .filter((line) => !known.includes(line) && !isProse(line) && !isScrap(line));
  const lines = new Set([...known, ...restOfList(known, others)]);
  return inReadingOrder(all.filter(({ line }) => lines.has(line)));
}

export interface ListReading {
  readonly cells: readonly CellReading[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
  readonly lines: readonly TextLine[];
}

/** Picks the word list out of the text around a grid, and lets the list and the grid correct each other. */
export function readList(grid: Grid, read: readonly CellReading[], lines: readonly TextLine[]): ListReading {
  const match = matcher(grid, read);
  const all = lines.map((line) => ({
    line,
    parts: splitAt(line.characters, SEPARATORS).map((part) => partOf(part, match)),
  }));
  const core = coreOf(all);
  if (core.length === 0) return { cells: read, words: [], unplaced: [], lines: [] };
  const list = listAround(core, all);
  const parts = list.flatMap(({ parts }) => parts.map(settled));
  const entries = parts.flatMap(({ entries }) => entries);
  const isOverruled = ({ pairs }: Match) =>
    pairs.some(
      ({ character, cell }) =>
        character && cell !== undefined && read[cell]!.mended && rulesOut(character, read[cell]!.tile),
    );

  const cells = [...read];
  const words = entries
    .filter((own) => !isOverruled(own))
    .map((own, order) => ({ own, order }))
    // Cells that one word confirms are no longer open to another's doubts.
    .sort((a, b) => a.own.cost - b.own.cost)
    .map(({ own, order }) => ({ word: reconcile(own, cells), order }))
    .sort((a, b) => a.order - b.order)
    .map(({ word }) => word);
  const unplaced = [
    ...parts.flatMap(({ rest }) => rest),
    ...entries.filter(isOverruled).map(({ characters }) => characters),
  ]
    .map(textOf)
    // Anything shorter is a bullet, a number or a box to tick.
    .filter((text) => fold(text).length > 2);
  return {
    cells,
    words: inOneCase(words),
    unplaced: [...new Set(unplaced)],
    lines: list.map(({ line }) => line),
  };
}

/** Some letters have one shape in both cases, so the rest of the list says which case they are in. */
function inOneCase(words: readonly string[]): string[] {
  const areCapitals = shareOf(words, (word) => word === word.toUpperCase()) > 0.8;
  const areCapitalised = shareOf(words, (word) => /^\p{Lu}/u.test(word)) > 0.8;
  return words.map((word) => {
    if (areCapitals && /^[cikopsuvwxz]+$/i.test(word)) return word.toUpperCase();
    return areCapitalised ? word.replace(/^[ciosuvwxz]/, (letter) => letter.toUpperCase()) : word;
  });
}

/** Whether a letter was read so clearly that it cannot be the tile's. */
const rulesOut = (character: Character, tile: string): boolean =>
  letterOf(character) !== tile.replace('Ñ', 'N') &&
  likeliest(character.chances).chance > 0.995 &&
  (character.chances.get(tile) ?? 0) < 0.02;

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
    const clash = reading.sure && rulesOut(character, reading.tile);
    if (agree || wordWins || clash) {
      cells[cell] = { ...reading, tile, sure: !clash && (reading.sure || lengthOf(match) > 3) };
    }
    const isExact = /\P{ASCII}/u.test(character.text) && agree;
    const shown = clash || isExact ? character.text : tile;
    // A word that begins with an undotted stroke, where the grid has I, begins with a capital.
    const isCapitalI = character === match.pairs[0]!.character && isStroke(character) && tile === 'I';
    spelling.set(character, /\p{Ll}/u.test(character.text) && !isCapitalI ? shown.toLowerCase() : shown);
  }
  return textOf(match.characters.map((own) => ({ ...own, text: spelling.get(own) ?? own.text })));
}
