import type { Grid } from '../../core/puzzle/grid.ts';
import type { Language } from '../../core/puzzle/languages.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { isLetter, textOf, type Character } from './characters.ts';
import {
  bestOf,
  boxAround,
  centreOf,
  heightOf,
  median,
  range,
  shareOf,
  sum,
  type Frame,
} from './geometry.ts';
import {
  areOneSize,
  groupsBy,
  stacksOf,
  holds,
  inReadingOrder,
  restOfList,
  shareColumn,
  standTogether,
} from './list-layout.ts';
import {
  fits,
  isOverruled,
  lengthOf,
  matcher,
  reconcile,
  type Alignment,
  type Matcher,
} from './match-word.ts';
import { BOARD_CELLS, SURE, type CellReading } from './read-cells.ts';
import { certaintyOf, type TextLine } from './text-lines.ts';
import { withoutTickBoxes } from './tick-boxes.ts';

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

/** Text between commas or the like: one entry, or several. */
interface Part {
  readonly whole: Alignment;
  readonly entries: readonly Alignment[];
  /** Each run of words that is in no entry. */
  readonly rest: readonly (readonly Character[])[];
}

function partOf(characters: readonly Character[], match: Matcher): Part {
  const words = splitAt(characters, /[ .]/);
  const entries: Alignment[] = [];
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

const isLong = (match: Alignment): boolean => lengthOf(match) - 2 * match.cost > 4;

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

const entriesOf = ({ parts }: ReadLine) => parts.flatMap(({ entries }) => entries);
const typeOf = (lines: readonly ReadLine[]): number => median(lines.map(({ line }) => heightOf(line)));

/** The recogniser makes letters of specks and creases too, but it is never sure of them. */
const LEGIBLE = 0.7;

/** Without the title and the instructions, which may name words that are in the grid. */
function withoutHeadings(core: readonly ReadLine[]): ReadLine[] {
  const wordsOf = (own: ReadLine) => entriesOf(own).map(({ characters }) => fold(textOf(characters)));
  const isHeading = (own: ReadLine) => {
    const others = core.filter((other) => other !== own);
    const isFirst = others.every(({ line }) => line.top > own.line.top);
    if (own.parts.length > 1 || entriesOf(own).length > 3) return false;
    if (others.length === 0) return entriesOf(own).length < 3 || own.parts[0]!.rest.flat().length > 0;
    const isLarge = heightOf(own.line) > 1.6 * typeOf(others);
    const isApart = !others.some(({ line }) => standTogether(line, own.line));
    const repeats =
      wordsOf(own).length > 1 && wordsOf(own).every((word) => others.flatMap(wordsOf).includes(word));
    return isFirst && (isLarge || repeats || (isApart && others.length > 2));
  };
  const lines = core.filter((own) => !isHeading(own));
  // Short words in another type, away from the list, are there by chance.
  const groups = groupsBy(lines, (a, b) => standTogether(a.line, b.line));
  const main = bestOf(groups, (group) => sum(group.flatMap(entriesOf).map(lengthOf))) ?? [];
  const isOfList = (group: ReadLine[]) =>
    group === main ||
    group.flatMap(entriesOf).some(isLong) ||
    (Math.abs(Math.log(typeOf(group) / typeOf(main))) < 0.3 &&
      group.every(({ line }) => certaintyOf(line) > SURE));
  return groups.filter(isOfList).flat();
}

/** The lines that are surely a list's: the grid spells them, and they stand near each other. */
function coreOf(all: readonly ReadLine[]): ReadLine[] {
  const spelled = all.filter(
    (own) => isMostlySpelled(own.parts) && (certaintyOf(own.line) > LEGIBLE || entriesOf(own).some(isLong)),
  );
  // Scraps of a facing page spell short words by chance, so those need a long word beside them, or a list of their like.
  const hasLong = (own: ReadLine) => entriesOf(own).some(isLong);
  const near = spelled.filter((own) => {
    const beside = spelled.filter((other) => standTogether(own.line, other.line));
    const isWithin = spelled.some(({ line }) => line !== own.line && holds(line, own.line));
    if (isWithin || (entriesOf(own).length === 1 && beside.length === 0)) return false;
    return hasLong(own) || beside.some(hasLong) || shareOf(spelled, hasLong) < 0.3;
  });
  const core = withoutHeadings(near);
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
  const contrast = median(known.map((line) => line.contrast ?? 0));
  const isSpecks = (line: TextLine) => (line.contrast ?? 0) < 0.5 * contrast && certaintyOf(line) < SURE;
  const others = all
    .map(({ line }) => line)
    .filter((line) => !known.includes(line) && !isProse(line) && !isScrap(line) && !isSpecks(line));
  const lines = new Set([...known, ...restOfList(known, others)]);
  return inReadingOrder(all.filter(({ line }) => lines.has(line)));
}

/** Columns of short lines that are not in the list, though they are in its type, or though no list was found. */
export function listLikeAmong(lines: readonly TextLine[], list: readonly TextLine[]): TextLine[] {
  const height = median(list.map(heightOf));
  const contrast = Math.max(0, ...lines.map((line) => line.contrast ?? 0));
  const isEntry = (line: TextLine) =>
    !list.some((own) => own.place === line.place) &&
    line.characters.filter(isLetter).length > 2 &&
    (certaintyOf(line) > SURE || (line.contrast ?? 0) > 0.5 * contrast) &&
    (list.length === 0 || areOneSize(heightOf(line), height));
  return stacksOf(lines.filter(isEntry))
    .filter((stack) => shareOf(stack, ({ characters }) => isSentence(characters)) < 0.3)
    .flat()
    .filter(({ characters }) => !isSentence(characters));
}

/** From this cost, a word differs from what was printed by a whole letter that was clearly read. */
const DOUBTFUL_COST = 0.9;

export interface ListedWords {
  readonly cells: readonly CellReading[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
  /** The words that the grid spells only nearly as they were read. */
  readonly doubtfulWords: readonly string[];
  /** Where the doubtful and the unplaced words are in the picture. */
  readonly wordPlaces: readonly Frame[];
  readonly lines: readonly TextLine[];
}

/** Picks the word list out of the text around a grid, and lets the list and the grid correct each other. */
export function findListedWords(
  grid: Grid,
  read: readonly CellReading[],
  lines: readonly TextLine[],
  language: Language,
): ListedWords {
  const match = matcher(grid, read, language);
  const all = withoutTickBoxes(lines, match).map((line) => ({
    line,
    parts: splitAt(line.characters, SEPARATORS).map((part) => partOf(part, match)),
  }));
  const core = coreOf(all);
  const none = { cells: read, words: [], unplaced: [], doubtfulWords: [], wordPlaces: [], lines: [] };
  if (core.length === 0) return none;
  const list = listAround(core, all);
  const parts = list.flatMap(({ line, parts }) => parts.map((part) => ({ line, ...settled(part) })));
  const entries = parts.flatMap(({ entries }) => entries);
  // A game lists the words that were found beside its board, and a few of those run straight by chance.
  const spelledShare = shareOf(parts, (part) => part.entries.length > 0);
  if (spelledShare < (read.length <= BOARD_CELLS ? 0.6 : 0.4) && !entries.some(isLong)) return none;

  const cells = [...read];
  const words = entries
    .filter((own) => !isOverruled(own, read))
    .map((own, order) => ({ own, order }))
    // Once one word confirms a cell, a later word cannot change it.
    .sort((a, b) => a.own.cost - b.own.cost)
    .map(({ own, order }) => ({ own, word: reconcile(own, cells, language), order }))
    .sort((a, b) => a.order - b.order);
  const doubtful = words.filter(({ own }) => own.cost >= DOUBTFUL_COST);
  const leftOutOf = (part: Pick<Part, 'entries' | 'rest'>) =>
    [
      ...part.rest,
      ...part.entries.filter((own) => isOverruled(own, read)).map(({ characters }) => characters),
    ]
      .map(textOf)
      // Anything shorter is a bullet, a number or a box to tick.
      .filter((text) => fold(text).length > 2);
  const toCheck = parts.filter(
    (part) => leftOutOf(part).length > 0 || doubtful.some(({ own }) => part.entries.includes(own)),
  );
  const shown = inOneCase(words.map(({ word }) => word));
  return {
    cells,
    words: shown,
    unplaced: [...new Set(parts.flatMap(leftOutOf))],
    doubtfulWords: shown.filter((_, at) => doubtful.includes(words[at]!)),
    wordPlaces: [...new Set(toCheck.flatMap(({ line }) => line.place ?? []))],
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
