import { shareOf, type Warning } from '../clean.ts';
import type { InGrid } from '../evidence.ts';
import { delimiterOf, splitFields } from '../fields.ts';
import { quote } from '../lines.ts';
import { CLUE_COLUMN, LINKING_WORD, WORD_COLUMN } from '../vocabulary.ts';
import {
  areSpaceSeparated,
  countWords,
  cutLine,
  listedWords,
  splitAtSpaces,
  undress,
  type Cut,
  type Entry,
} from './entries.ts';
import { formsOf } from './forms.ts';

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const meanWords = (texts: readonly string[]): number =>
  texts.reduce((sum, text) => sum + countWords(text), 0) / (texts.length || 1);
const entry = (text = '', clue = ''): Entry => ({
  text: undress(text),
  clue: clue.replace(/\s+/g, ' ').trim(),
});

const filled = (cut: Cut) => cut.fields.filter(hasLetters);

const OTHER_COLUMN =
  /^(#|no|id|n|number|count|freq\w*|rank|length|level|category|theme|topic|type|notes?|pos|part of speech)$/i;

/** If the line is a table's header, gives a reader of the table's other lines; that gives null for one that is no row. */
export function tableReader(header: string): ((line: string) => Entry | null) | null {
  const delimiter = delimiterOf(header);
  const names = (delimiter ? splitFields(header, delimiter) : header.trim().split(/ {2,}|[:=]| - /)).map(
    undress,
  );
  const word = names.findIndex((name) => WORD_COLUMN.test(name));
  const clue = names.findIndex((name) => CLUE_COLUMN.test(name));
  if (word < 0 || (clue < 0 && !names.some((name) => OTHER_COLUMN.test(name)))) return null;
  return (line) => {
    if (!delimiter || !line.includes(delimiter)) return null;
    const fields = splitFields(line, delimiter);
    // A clue in the last column may hold commas that nobody quoted.
    const clues = clue < 0 ? [] : fields.slice(clue, clue === names.length - 1 ? undefined : clue + 1);
    return entry(fields[word], clues.filter(Boolean).join(', '));
  };
}

/** Of a pair of columns, the one that holds the words if the other holds their clues. */
function wordSide(pairs: readonly (readonly [string, string])[], inGrid: InGrid | null): 0 | 1 | null {
  const [left, right] = [pairs.map(([text]) => text), pairs.map(([, text]) => text)];
  if (inGrid) {
    const [inLeft, inRight] = [shareOf(left, inGrid), shareOf(right, inGrid)];
    if (inLeft >= 0.5 && inRight >= 0.5) return null;
    if (Math.abs(inLeft - inRight) > 0.65 && pairs.length > 2) return inLeft > inRight ? 0 : 1;
  }
  const longer = meanWords(right) - meanWords(left);
  if (longer > 1 || (longer > 0.6 && pairs.length > 2 && meanWords(left) < 1.2)) return 0;
  return longer < -1.5 && meanWords(right) < 1.5 ? 1 : null;
}

/** Each line's words. The lines are read together, since one alone seldom shows what its separators mean. */
export function entriesOf(
  cuts: readonly Cut[],
  inGrid: InGrid | null,
  warnings: Warning[],
): Map<Cut, Entry[]> {
  const readers = cuts.slice(0, 4).map((cut) => tableReader(cut.line.text));
  const headerAt = readers.findIndex(Boolean);
  const body = cuts.slice(headerAt + 1);
  const pairOf = (cut: Cut): [string, string] => [
    undress(filled(cut)[0] ?? ''),
    cut.clue ?? filled(cut).slice(1).join(', '),
  ];

  const clued = body.filter((cut) => cut.clue);
  const cluesFirst = wordSide(clued.map(pairOf), inGrid) === 1;
  const tabled = body.filter((cut) => cut.clue === null && filled(cut).length > 1);
  const pairs = tabled.map((cut) => [pairOf(cut)[0], undress(filled(cut)[1] ?? '')] as const);
  const tableSide = wordSide(pairs, inGrid);
  const couldBeListed = (text: string) => countWords(text) < 3 && !LINKING_WORD.test(text);
  if (tableSide === 0 && !inGrid && headerAt < 0 && pairs.every(([, text]) => couldBeListed(text))) {
    warnings.push({
      line: tabled[0]?.line.number,
      message: 'The second column was read as clues. If it holds words to find, put them under the first.',
    });
  }
  const plain = body.filter((cut) => cut.clue === null && filled(cut).length === 1);
  const spaced =
    clued.length === 0 &&
    plain.length > tabled.length &&
    areSpaceSeparated(
      plain.map((cut) => pairOf(cut)[0]),
      inGrid,
    );
  if (
    spaced &&
    !inGrid &&
    plain.length > 1 &&
    plain.some((cut, index) => index < plain.length - 1 && countWords(pairOf(cut)[0]) < 4)
  ) {
    warnings.push({
      line: plain[0]?.line.number,
      message: 'Spaces were taken to part the words. Put a comma after each phrase to keep it whole.',
    });
  }

  const wordsIn = (cut: Cut, splitSpaces: boolean): Entry[] =>
    listedWords(cut, inGrid).flatMap((text) => {
      const allInGrid =
        inGrid && !inGrid(text) && text.split(' ').every((token) => token.length > 2 && inGrid(token));
      const split = splitSpaces || (allInGrid && (tabled.length > 0 || countWords(text) > 2));
      return (split ? splitAtSpaces(text, inGrid) : [text]).map((word) => entry(word));
    });

  const membersOf = (cut: Cut): Entry[] => {
    const group = cutLine({ ...cut.line, text: cut.clue ?? '' });
    return wordsIn(group, filled(group).length === 1 && inGrid !== null && !inGrid(cut.clue ?? ''));
  };
  // `Fruits: apple, pear, plum` names a group, and is not a word with its clue.
  const isGroup = (cut: Cut): boolean => {
    if (!cut.line.text.includes(':') || inGrid?.(pairOf(cut)[0])) return false;
    const members = membersOf(cut).map(({ text }) => text);
    if (inGrid && members.length > 1 && shareOf(members, inGrid) > 0.6) return true;
    return (
      members.length > 2 &&
      (cut.clue ?? '').split(',').length > 2 &&
      clued.length < 5 &&
      meanWords(members) < 1.4
    );
  };
  const grouped = shareOf(clued, isGroup) >= 0.6;

  const read = (cut: Cut): Entry[] => {
    const row = readers[headerAt]?.(cut.line.text);
    if (row) return [row];
    const [left, right] = pairOf(cut);
    if (cut.clue && grouped) return membersOf(cut);
    if (cut.clue !== null) return [cluesFirst && right ? entry(right, left) : entry(left, right)];
    if (tableSide === 0) return [entry(left, right)];
    if (tableSide === 1 && right) return [entry(filled(cut).at(-1), filled(cut).slice(0, -1).join(', '))];
    return wordsIn(cut, spaced);
  };
  const entries = new Map(
    body.map((cut) => [
      cut,
      read(cut)
        .filter(({ text }) => hasLetters(text))
        .flatMap(({ text, clue }) => formsOf(text, inGrid).map((form) => ({ text: form, clue }))),
    ]),
  );
  if (!grouped && clued.length > 1 && clued.length * 3 >= body.length)
    joinWrappedClues(entries, inGrid, warnings);
  return entries;
}

/** Among words with clues, a line of running text is the rest of the clue above, or a word that lacks its mark. */
function joinWrappedClues(entries: Map<Cut, Entry[]>, inGrid: InGrid | null, warnings: Warning[]): void {
  let above: Cut | undefined;
  for (const [cut, own] of entries) {
    const text = cut.line.text.trim();
    const clued = above ? (entries.get(above) ?? []) : [];
    const isLoose = cut.clue === null && !own.some((found) => inGrid?.(found.text));
    const isLong = countWords(undress(text)) > 2;
    const isWrapped =
      isLoose &&
      cut.line.gap === 0 &&
      /^\p{Ll}(?![.)])/u.test(text) &&
      clued.some((found) => countWords(found.clue) > 2 && (inGrid ? inGrid(found.text) : isLong));
    if (above && isWrapped) {
      entries.set(
        above,
        clued.map((found) => entry(found.text, `${found.clue} ${text}`)),
      );
      entries.set(cut, []);
      if (inGrid && (isLong || LINKING_WORD.test(text))) continue;
      warnings.push({
        line: cut.line.number,
        message: `${quote(text)} was read as the rest of the clue above it.`,
      });
      continue;
    }
    above = cut;
    if (isLoose && isLong && own.length === 1) {
      warnings.push({
        line: cut.line.number,
        message: `${quote(text)} was read as one phrase to find. If it holds a clue, put = before that.`,
      });
    }
  }
}
