import { shareOf } from '../clean.ts';
import { caseOf, type InGrid } from '../evidence.ts';
import { splitFields } from '../fields.ts';
import type { Columns } from '../ledger.ts';
import { commonest } from '../tiles.ts';
import { CLUE_COLUMN, LANGUAGE, LIST_COLUMN, OTHER_COLUMN, TITLE_WORDS, WORD_COLUMN } from '../vocabulary.ts';
import { countWords, hasLetters, undress, type Item } from './items.ts';
import { likeness, type Proposal, type Proposals } from './score.ts';
import { entryOf, runOf } from './splitters.ts';

const MOST_COLUMNS = 60;
const SAMPLE_ROWS = 200;

const namesOf = (row?: Item): string[] =>
  row?.fields.map((field) => undress(field.replace(/\(.*\)/, ''))) ?? [];
const isColumnName = (name: string): boolean =>
  [WORD_COLUMN, CLUE_COLUMN, LIST_COLUMN, OTHER_COLUMN, LANGUAGE].some((known) => known.test(name));
const namesList = (name: string): boolean => TITLE_WORDS.test(name) && !isColumnName(name);

/** Whether a row names the columns of the rows below it: it is ruled off, or unlike them, or all column names. */
export function isHeader(row: Item, below: readonly Item[], inGrid: InGrid | null): boolean {
  const body =
    row.delimiter && !row.mark ? below.filter(({ line }) => line.text.includes(row.delimiter)) : [];
  const isAbove = body[0] && (body[0].line.number - row.line.number < 4 || body[0].marker);
  const names = isAbove ? namesOf(row).filter(Boolean) : [];
  if (names.length === 0) return false;
  const known = names.filter(isColumnName).length;
  if (inGrid && shareOf(names, inGrid) > 0.6 && (known < names.length || row.delimiter === ', '))
    return false;
  if (row.line.underlined) return known > 0 || !body[0]?.line.underlined;
  if (names.some((name) => countWords(name) > 4)) return false;
  const isUnlike =
    names.every((name) => caseOf(name) !== 'lower') &&
    shareOf(body, ({ fields }) => caseOf(fields.find(hasLetters) ?? '') === 'lower') > 0.7;
  if (isUnlike && (known > 0 || (row.delimiter !== ', ' && body.length > 2))) return true;
  const hasWords = names.some((name) => WORD_COLUMN.test(name) || LANGUAGE.test(name));
  return names.every(namesList) || (hasWords && known > 1 && known * 2 >= names.length);
}

/** Lines of several fields: all words, or a table with the words in one column. `chosen` is a person's word on it. */
export function splitTable(
  items: readonly Item[],
  header: Item | undefined,
  inGrid: InGrid | null,
  chosen?: Columns,
): Proposals {
  const sign = header?.delimiter.replaceAll(' ', '');
  const rows = items.map(({ line, fields }) => (sign ? splitFields(line.text, sign) : fields));
  const [sample, heads] = [rows.slice(0, SAMPLE_ROWS), namesOf(header)];
  const width = Math.min(heads.length || (commonest(sample.map((row) => row.length)) ?? 0), MOST_COLUMNS);
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = sample.map((row) => undress(row[at] ?? '')).filter(Boolean);
    const repeats = cells.length > 3 && new Set(cells).size * 2 <= cells.length;
    return {
      at,
      head: heads[at] ?? '',
      name: heads[at] || (cells[0] ?? ''),
      isText: shareOf(cells, hasLetters) >= 0.5,
      isCount: cells.length > 1 && shareOf(cells, hasLetters) < 0.2,
      isLabel: repeats || shareOf(cells, (cell) => /\p{L} ?\d+$/u.test(cell)) > 0.8,
      isWordy:
        shareOf(cells, (cell) => likeness(cell) < 0.8 || / .*[.!?]$|[^\p{sc=Latn}\P{L}]/u.test(cell)) > 0.5,
    };
  });
  const texts = columns.filter(({ isText }) => isText);
  const areLists = texts.filter(({ head }) => namesList(head)).length > 1;
  const leader = texts.length > 1 && !areLists && !WORD_COLUMN.test(texts[0]?.head ?? '') && texts[0];
  const label = columns.find((one) => one.isLabel && (LIST_COLUMN.test(one.head) || one === leader));
  const listOf = (row: readonly string[]) =>
    undress(row[label?.at ?? -1] ?? '').replace(/^\d+$/, `${label?.head} $&`);
  const open = texts.filter((column) => column !== label && !OTHER_COLUMN.test(column.head));
  const isTyped = !header && items.every(({ delimiter }) => delimiter.endsWith(' '));
  const isRegular =
    rows.length > 2 && sample.every((row) => row.length === width && texts.every(({ at }) => row[at]));
  const isClue = ({ isWordy }: (typeof columns)[number]) => isWordy && !texts.every((other) => other.isWordy);
  const hasClues =
    (rows.length > 1 || open.length === 2) && open.some((column) => isClue(column) || column.isLabel);
  const isTable = header ?? (hasClues || (isRegular && (!isTyped || inGrid)));
  const names = columns.map(({ name, isText }) => (isText ? name : null));
  const tableOf = (used: Columns) => (isTable && texts.length > 1 ? { names, columns: used } : undefined);

  const all: Proposal = {
    says: 'all words',
    odds: header ? 0.5 : hasClues ? 0.85 : 1,
    table: tableOf({ words: 'all', clues: null }),
    entries: rows.map((row) => {
      const own = row.map((field, at) => (columns[at]?.isCount || at === label?.at ? '' : field));
      const inList = (some: string[], list?: string) => runOf(some, inGrid).map((one) => ({ ...one, list }));
      return areLists ? own.flatMap((field, at) => inList([field], heads[at])) : inList(own, listOf(row));
    }),
  };
  const inColumn = (words: number, clues: number | null, odds: number): Proposal => {
    // A long list is often printed as two tables side by side.
    const shifts = texts
      .filter(({ at, head }) => at === words || (head && head === heads[words]))
      .map(({ at }) => at - words);
    const unused = open.filter(({ at }) => !shifts.some((shift) => [words, clues].includes(at - shift)));
    const read = (row: readonly string[], shift: number) => {
      // A clue in the last column may hold commas that nobody quoted.
      const [from, word] = [(clues ?? Infinity) + shift, row[words + shift] ?? ''];
      const given = row.slice(from, from < width - 1 ? from + 1 : undefined).filter(Boolean);
      const { clue } = entryOf('', given.join(', '));
      const found = !word && clue ? [entryOf('')] : runOf([word], inGrid);
      return found.map((entry) => ({ ...entry, clue: clue || entry.clue, list: listOf(row) }));
    };
    return {
      says: `words only in the column of "${names[words]}"`,
      odds,
      table: tableOf({ words, clues }),
      unused: chosen || WORD_COLUMN.test(heads[words] ?? '') ? [] : unused.map(({ name }) => name),
      entries: rows.map((row) => shifts.flatMap((shift) => read(row, shift))),
    };
  };
  if (isTable && typeof chosen?.words === 'number' && names[chosen.words])
    return [inColumn(chosen.words, chosen.clues, 1)];
  if (!isTable || chosen?.words === 'all' || areLists) return [all];

  const first =
    open.find(({ head }) => WORD_COLUMN.test(head)) ?? open.find(({ head }) => !CLUE_COLUMN.test(head));
  // With no header and no clues, two columns are as often words and their translations as more words.
  const odds = header || hasClues ? 1 : isTyped ? 0.5 : open.length === 2 ? 1.02 : 0.92;
  const singles = open.slice(0, 8).map((column) => {
    const others = open.filter((other) => other !== column && (!other.head || other.head !== column.head));
    const isPair = new Set(others.map(({ at, head }) => head || at)).size === 1;
    const clues =
      others.find(({ head }) => CLUE_COLUMN.test(head)) ?? others.find((other) => isPair || isClue(other));
    return inColumn(column.at, clues?.at ?? null, column === first ? odds : odds * 0.65);
  });
  return [all, ...singles];
}
