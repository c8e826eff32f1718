import { note } from '../../../core/puzzle/note.ts';
import { meanOf, shareOf } from '../clean.ts';
import { caseOf, type InGrid } from '../evidence.ts';
import { splitFields } from '../fields.ts';
import type { Columns, Entry } from '../ledger.ts';
import { commonest } from '../../../core/puzzle/file/tiles.ts';
import { CLUE_COLUMN, LANGUAGE, LIST_COLUMN, OTHER_COLUMN, TITLE_WORDS, WORD_COLUMN } from '../vocabulary.ts';
import { bareWords, countWords, hasLetters, undress, WORD_CLASSES, type Item } from './items.ts';
import { pairingOf, type Pairing } from './pairs.ts';
import type { Context, Part } from './parts.ts';
import { entryOf, guess, likeness, runOf, type Proposal } from './splitters.ts';

const MOST_COLUMNS = 60;
const SAMPLE_ROWS = 200;
const HEADER: Part = { role: 'header' };
const NAMES = note('as-column-names');

/** `Word 1` and `Word 2` name columns of one kind. */
function nameOf(field: string): string {
  const name = undress(field.replace(/\(.*\)/, ''));
  const kind = name.replace(/ ?#?\d+$/, '');
  return WORD_COLUMN.test(kind) || CLUE_COLUMN.test(kind) ? kind : name;
}

const isColumnName = (name: string) =>
  [WORD_COLUMN, CLUE_COLUMN, LIST_COLUMN, OTHER_COLUMN, LANGUAGE].some((known) => known.test(name));
/** An id or a part of speech is neither a word nor a clue. */
const CODE = new RegExp(`^(?:\\S*\\d\\S*|\\(${WORD_CLASSES}\\))$`);

const isWordy = (cell: string) => likeness(cell) < 0.8 || / .*[.!?]$|[^\p{sc=Latn}\P{L}]/u.test(cell);
const inList = (entries: readonly Entry[], list?: string) => entries.map((entry) => ({ ...entry, list }));
const namesList = (name: string) => TITLE_WORDS.test(name) && !isColumnName(name);

/** A name over a column of numbers, or names that differ only in a counter, as `Side A` and `Side B` do. */
function namesByForm(row: Item, body: readonly Item[]): boolean {
  const stems = row.fields.flatMap((field) => /^(\p{L}{3,})(?:[ _]?\d|[ _][A-C])$/u.exec(field)?.[1] ?? []);
  const rows = body.filter(({ fields }) => fields.length === row.fields.length);
  const isOverNumbers = (name: string, at: number) =>
    hasLetters(name) &&
    rows.length > 0 &&
    rows.every(({ fields }) => /^-?\d[\d.,:/%-]*$/.test(fields[at] ?? ''));
  return new Set(stems).size < stems.length || row.fields.some(isOverNumbers);
}

export function asHeader(row: Item, { after: below, inGrid, isFirst }: Context): Part | false {
  if (!row.delimiter || row.mark) return false;
  const body = below.filter(({ line }) => line.text.includes(row.delimiter));
  const names = row.fields.map(nameOf).filter(Boolean);
  const known = names.filter(isColumnName).length;
  const has = (kind: RegExp) => names.some((name) => kind.test(name));
  const isRun = known < names.length || row.delimiter === ', ';
  if (isFirst && !isRun && has(WORD_COLUMN) && has(CLUE_COLUMN)) return HEADER;
  if (!below[0]) return isFirst && !isRun && { role: 'note' };
  const isAbove = body[0] && (body[0].line.number - row.line.number < 4 || body[0].marker);
  if (!isAbove || !names[0] || (inGrid && isRun && shareOf(names, inGrid) > 0.6)) return false;
  if (row.line.underlined) return (known > 0 || !body[0]?.line.underlined) && HEADER;
  if (names.some((name) => countWords(name) > 4)) return false;
  if (isFirst && namesByForm(row, body)) return HEADER;
  const isUnlike =
    names.every((name) => caseOf(name) !== 'lower') &&
    shareOf(body, ({ fields }) => caseOf(fields.find(hasLetters) ?? '') === 'lower') > 0.7;
  if (isUnlike && (known > 0 || (row.delimiter !== ', ' && body.length > 2))) return HEADER;
  if (names.every(namesList)) return HEADER;
  const isTitled = has(WORD_COLUMN) || has(LANGUAGE);
  if (!isTitled || known < 2 || known * 2 < names.length) {
    // One known name among unknown ones may as well be a word with its translation.
    const mayName = isFirst && !inGrid && names.length < 4 && !row.delimiter.endsWith(' ');
    if (!mayName || !(isTitled || has(CLUE_COLUMN))) return false;
    return names.some((name) => caseOf(name) === 'lower') &&
      body.some(({ fields }) => fields.length > 1 && !isWordy(fields[1] ?? ''))
      ? { role: 'words', doubt: guess(row.text, note('as-part-of-list'), NAMES) }
      : { role: 'header', doubt: guess(row.text, NAMES, note('as-words')) };
  }
  const isLike = !inGrid && [row, ...body].every(({ text }) => bareWords(text).length > 0);
  if (!isLike || has(LANGUAGE)) return HEADER;
  // It looks like the rows below it and only its wording suggests a header, so either reading is a guess.
  if (isRun || /sentence/i.test(row.text))
    return { role: 'words', doubt: guess(row.text, note('as-part-of-list'), NAMES) };
  return { role: 'header', doubt: guess(row.text, NAMES, note('as-words')) };
}

/** The odds of the first column alone, against 1 for all the columns. */
const PAIRED: Record<Pairing, number> = { sure: 1.25, likely: 1.02, possible: 0.95, unlikely: 0.8 };

/** Quotes keep `"Yes, please"` whole, unless the cell is a run of words or the grid spells its parts. */
function quotedEntry(cell: string, inGrid: InGrid | null, amongSentences: boolean): Entry | false {
  const parts = cell.split(',');
  const isRun = parts.length > 2 && parts.every((part) => countWords(part) === 1);
  const entry = entryOf(cell.replaceAll(',', ' '));
  if (!entryOf(cell).text.includes(',') || /, ?-/.test(cell) || isRun || (inGrid && !inGrid(entry.text)))
    return false;
  return amongSentences || inGrid
    ? entry
    : { ...entry, doubt: guess(cell, note('as-phrase'), note('as-words')) };
}

export function splitTable(items: readonly Item[], inGrid: InGrid | null, chosen?: Columns, header?: Item) {
  const sign = header?.delimiter.replaceAll(' ', '');
  const rows = items.map(({ line, fields }) => (sign ? splitFields(line.text, sign) : fields));
  const [sample, heads] = [rows.slice(0, SAMPLE_ROWS), header?.fields.map(nameOf) ?? []];
  const width = Math.min(heads.length || (commonest(sample.map((row) => row.length)) ?? 0), MOST_COLUMNS);
  const isText = (cell: string) => hasLetters(cell) && (width < 3 || !CODE.test(cell) || namesList(cell));
  const hasTitles =
    width > 3 &&
    rows.length > 1 &&
    sample.some((row) => row[0]?.includes(' ')) &&
    sample.every((row) => row.every((cell, at) => (caseOf(cell) === 'mixed') === !at));
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = sample.map((row) => undress(row[at] ?? '')).filter(Boolean);
    const repeats = cells.length > 3 && new Set(cells).size * 2 <= cells.length;
    return {
      at,
      cells,
      head: heads[at] ?? '',
      name: heads[at] || (cells[0] ?? ''),
      isText: shareOf(cells, isText) >= 0.5,
      isCount: cells.length > 1 && shareOf(cells, isText) < 0.2,
      isLabel: repeats || shareOf(cells, (cell) => /\p{L} ?\d+($|:)/u.test(cell)) > 0.8 || (!at && hasTitles),
      isWordy: shareOf(cells, isWordy) > 0.5,
    };
  });
  const texts = columns.filter((one) => one.isText);
  const areKinds = header && !texts.some((one) => isColumnName(one.head) || one.isWordy || one.isLabel);
  const areLists = texts.filter(({ head }) => namesList(head)).length > 1 || (areKinds && texts.length > 2);
  const leader = texts.length > 1 && !areLists && !WORD_COLUMN.test(texts[0]?.head ?? '') && texts[0];
  const label =
    columns.find((one) => one.isLabel && (LIST_COLUMN.test(one.head) || one === leader)) ??
    (LIST_COLUMN.test(heads[0] ?? '') && heads.some((head) => WORD_COLUMN.test(head)) ? columns[0] : null);
  const named = rows.map((row) => undress(row[label?.at ?? -1] ?? '').replace(/^\d+$/, `${label?.head} $&`));
  // A spreadsheet may name each list only in its first row.
  named.forEach((name, index) => (named[index] = name || (named[index - 1] ?? '')));
  const open = texts.filter((column) => column !== label && !OTHER_COLUMN.test(column.head));
  const isTyped = !header && items.every(({ delimiter }) => delimiter.endsWith(' '));
  const isClue = (one: { isWordy: boolean }) => one.isWordy && !texts.every((other) => other.isWordy);
  const hasClues =
    (rows.length > 1 || open.length === 2) && open.some((column) => isClue(column) || column.isLabel);
  const isFull = (row: readonly string[]) => row.length === width && texts.every(({ at }) => row[at]);
  const mayPair =
    !header &&
    items[0]?.delimiter !== ' ' &&
    rows.length > 1 &&
    open.length > 1 &&
    shareOf(sample, isFull) > 0.7;
  const pairing = mayPair
    ? pairingOf(
        items.slice(0, SAMPLE_ROWS),
        open.map(({ cells }) => cells),
      )
    : 'unlikely';
  const isTable =
    header ??
    (hasClues ||
      pairing !== 'unlikely' ||
      items[0]?.mark ||
      (rows.length > 2 && sample.every(isFull) && (!isTyped || inGrid)));
  const names = columns.map((one) => (one.isText ? one.name : null));
  const tableOf = (used: Columns) => (isTable && texts.length > 1 ? { names, columns: used } : undefined);
  const comma = isTyped || rows.length < 2 ? items[0]?.delimiter : '';

  const all: Proposal = {
    says: note('as-all-words'),
    odds: header ? (areKinds ? 0.95 : 0.5) : hasClues ? 0.85 : 1,
    table: tableOf({ words: 'all', clues: null }),
    entries: rows.map((row, index) => {
      const own = row.map((field, at) => (columns[at]?.isCount || at === label?.at ? '' : field));
      const runs = areLists ? own.map((field) => [field]) : [own];
      return runs.flatMap((run, at) =>
        inList(runOf(run, inGrid, comma), areLists ? heads[at] : named[index]),
      );
    }),
  };
  const inColumn = (words: number, clues: number | null, odds: number): Proposal => {
    // A long list is often printed as two tables side by side.
    const shifts = texts
      .filter(({ at, head }) => at === words || (head && head === heads[words]))
      .map(({ at }) => at - words);
    const unused = open.filter(({ at }) => !shifts.some((shift) => [words, clues].includes(at - shift)));
    const amongSentences = sample.some((row) => /[.!?…]$|(?:^|, )(?:[^ ,]+ ){2}/.test(row[words] ?? ''));
    const read = (row: readonly string[], shift: number, index: number) => {
      // A clue in the last column may hold commas that nobody quoted.
      const own = (clues ?? Infinity) + shift;
      const [from, word] = [heads[own] === heads[own - shift] ? own : own - shift, row[words + shift] ?? ''];
      const given = row.slice(from, from < width - 1 ? from + 1 : undefined).filter(Boolean);
      const { clue } = entryOf('', given.join(', '));
      const isWhole =
        clue && word.includes(',') && (amongSentences || items[index]?.line.text.includes(`"${word}"`));
      const whole = isWhole && quotedEntry(word, inGrid, amongSentences);
      const found = whole ? [whole] : !word && clue && from === own ? [entryOf('')] : runOf([word], inGrid);
      return found.map((entry) => ({ ...entry, clue: clue || entry.clue, list: named[index] }));
    };
    return {
      says: note('as-one-column', names[words] ?? ''),
      odds,
      table: tableOf({ words, clues }),
      unused: chosen || WORD_COLUMN.test(heads[words] ?? '') ? [] : unused.map(({ name }) => name),
      entries: rows.map((row, index) => shifts.flatMap((shift) => read(row, shift, index))),
    };
  };
  if (isTable && typeof chosen?.words === 'number' && names[chosen.words])
    return [inColumn(chosen.words, chosen.clues, 1)];
  if (!isTable || chosen?.words === 'all' || areLists) return [all];

  const first =
    open.find(({ head }) => WORD_COLUMN.test(head)) ?? open.find(({ head }) => !CLUE_COLUMN.test(head));
  // Whether columns are translations does not depend on how long their phrases are.
  const fitOf = ({ entries }: Proposal) =>
    meanOf(entries.slice(0, SAMPLE_ROWS), (row) => meanOf(row, ({ text }) => likeness(text)));
  const evener = () => Math.min(1.3, fitOf(all) / (fitOf(inColumn(first?.at ?? 0, null, 1)) || 1));
  const odds = header || hasClues ? 1 : isTyped && pairing === 'unlikely' ? 0.5 : PAIRED[pairing] * evener();
  const singles = open.slice(0, 8).map((column) => {
    const others = open.filter((other) => other !== column && (!other.head || other.head !== column.head));
    const isPair = new Set(others.map(({ at, head }) => head || at)).size === 1;
    const clues =
      others.find(({ head }) => CLUE_COLUMN.test(head)) ??
      others.find((other) => isPair || isClue(other)) ??
      (pairing === 'sure' || pairing === 'likely' || LANGUAGE.test(others[0]?.head ?? '')
        ? others[0]
        : undefined);
    const isNamedClue = CLUE_COLUMN.test(column.head) && WORD_COLUMN.test(first?.head ?? '');
    return inColumn(column.at, clues?.at ?? null, odds * (column === first ? 1 : isNamedClue ? 0.4 : 0.65));
  });
  return [all, ...singles];
}
