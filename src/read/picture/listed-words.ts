import type { Grid } from '../../core/puzzle/grid.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { bestOf, boxAround, centreOf, range, shareOf, sum } from './geometry.ts';
import { holds, inReadingOrder, restOfList, shareColumn, standTogether } from './list-layout.ts';
import {
  fits,
  isLetter,
  isOverruled,
  lengthOf,
  matcher,
  reconcile,
  type Alignment,
  type Matcher,
} from './match-word.ts';
import { SURE, type CellReading } from './read-cells.ts';
import { certaintyOf, textOf, type Character, type TextLine } from './text-lines.ts';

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

/** The lines that are surely a list's: the grid spells them, and they stand near each other. */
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

export interface ListedWords {
  readonly cells: readonly CellReading[];
  readonly words: readonly string[];
  /** Text that stands in the list, but that the grid does not spell. */
  readonly unplaced: readonly string[];
  readonly lines: readonly TextLine[];
}

/** Picks the word list out of the text around a grid, and lets the list and the grid correct each other. */
export function findListedWords(
  grid: Grid,
  read: readonly CellReading[],
  lines: readonly TextLine[],
): ListedWords {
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

  const cells = [...read];
  const words = entries
    .filter((own) => !isOverruled(own, read))
    .map((own, order) => ({ own, order }))
    // Once one word confirms a cell, a later word cannot change it.
    .sort((a, b) => a.own.cost - b.own.cost)
    .map(({ own, order }) => ({ word: reconcile(own, cells), order }))
    .sort((a, b) => a.order - b.order)
    .map(({ word }) => word);
  const unplaced = [
    ...parts.flatMap(({ rest }) => rest),
    ...entries.filter((own) => isOverruled(own, read)).map(({ characters }) => characters),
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
