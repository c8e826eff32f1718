import { Parser } from 'htmlparser2';
import { InputError } from '../../core/puzzle/input-error.ts';
import { MAX_SIDE } from '../../core/puzzle/limits.ts';
import { note } from '../../core/puzzle/note.ts';
import { shareOf } from '../text/clean.ts';
import { fileTypeOf } from '../text/file-type.ts';
import { checkCount } from './file-kind.ts';
import { rowOfCells, rowOfLine, textOfRow, type FilePage, type Row } from './page.ts';
import { EVERYWHERE, openPicture } from './picture-file.ts';
import { puzzlesIn } from './split-page.ts';
import type { Tools } from './tools.ts';
import { unzip } from './zip.ts';

type Files = ReadonlyMap<string, Uint8Array>;
type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string): void;
  /** Given the text of `t` and `v` elements, which is where both formats keep it. */
  text?(text: string): void;
}

/** Elements that are not shown: fallback copies, pronunciation guides, moved or deleted text, old formats and tab stops. */
const UNSEEN = ['Fallback', 'rPh', 'moveFrom', 'del', 'rPrChange', 'tabs'];

const withoutPrefixes = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name.replace(/.*:/, ''), value]));

/** Tags and attributes come without their prefixes, which each program chooses for itself. */
function walk(xml: Uint8Array | undefined, visitor: Visitor): void {
  const path: string[] = [];
  let unseen = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.replace(/.*:/, '');
        path.push(tag);
        if (UNSEEN.includes(tag)) unseen++;
        if (unseen === 0) visitor.open?.(tag, withoutPrefixes(attributes));
      },
      ontext(text) {
        if (unseen === 0 && ['t', 'v'].includes(path.at(-1)!)) visitor.text?.(text);
      },
      onclosetag() {
        const tag = path.pop()!;
        if (unseen === 0) visitor.close?.(tag);
        if (UNSEEN.includes(tag)) unseen--;
      },
    },
    { xmlMode: true },
  );
  parser.end(new TextDecoder().decode(xml));
}

const INLINE: Attributes = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };

/** Switches are on unless they say otherwise. */
const isOn = (value = 'true'): boolean => /^(1|true|on)$/.test(value);

function hiddenStylesIn(xml: Uint8Array | undefined): Set<string> {
  const hidden = new Set<string>();
  let style = 'default';
  walk(xml, {
    open(tag, { styleId = '', val }) {
      if (tag === 'style') style = styleId;
      if (tag === 'vanish' ? isOn(val) : tag === 'basedOn' && hidden.has(val ?? '')) hidden.add(style);
    },
  });
  return hidden;
}

/** The lines of a table's cell. */
type Cell = readonly Row[];

/** A cell with more lines than this holds a grid or a list. */
const MOST_CELL_LINES = 6;

function textOfCell(cell: Cell): string {
  const isList = cell.length > 2 && cell.every((line) => line.length < 3);
  return cell.map(textOfRow).join(isList ? ', ' : ' ');
}

/** A table holds records if some column has one line in most of its cells. Otherwise it only lays out the page. */
function tableRows(table: readonly Cell[][]): Row[] {
  const isFull = (cells: Cell[]) => cells.filter(({ length }) => length > 0).length > 1;
  const full = table.filter(isFull);
  const holdsRecords = full[0]?.some((_, at) => shareOf(full, (cells) => cells[at]?.length === 1) > 0.5);
  return table.flatMap((cells) => {
    const isRecord = holdsRecords && isFull(cells) && cells.every((cell) => puzzlesIn(cell).length === 0);
    return cells.every(({ length }) => length <= (isRecord ? MOST_CELL_LINES : 1))
      ? [rowOfCells(cells.map(textOfCell))]
      : cells.flatMap((cell) => [...cell, []]);
  });
}

function documentRows(xml: Uint8Array, hiddenStyles: ReadonlySet<string>): Row[] {
  // Tables and text boxes nest, so each of these is a stack.
  const bodies: Row[][] = [[]];
  const paragraphs: string[] = [];
  const tables: Cell[][][] = [];
  let [isHidden, isParagraphHidden, emptyCells] = [false, false, 0];
  const write = (text: string) => isHidden || paragraphs.push((paragraphs.pop() ?? '') + text);
  const addCell = (cell: Cell) => tables.at(-1)?.at(-1)?.push(cell);
  const addRows = (rows: readonly Row[]) => rows.forEach((row) => bodies.at(-1)!.push(row));
  walk(xml, {
    text: write,
    open(tag, { val }) {
      if (tag === 'p' || tag === 'pStyle') isParagraphHidden = hiddenStyles.has(val ?? '');
      if (tag === 'p') paragraphs.push('');
      else if (tag === 'r') isHidden = isParagraphHidden;
      else if (tag === 'rStyle') isHidden ||= hiddenStyles.has(val ?? '');
      else if (tag === 'vanish') isHidden = isOn(val);
      else if (tag === 'tbl') tables.push([]);
      else if (tag === 'tr') tables.at(-1)?.push([]);
      else if (tag === 'gridBefore') emptyCells = Number(val);
      else if (tag === 'gridSpan') emptyCells = Number(val) - 1;
      else if (tag === 'tc') bodies.push([]);
      else if (INLINE[tag]) write(INLINE[tag]);
    },
    close(tag) {
      if (tag === 'p') addRows(paragraphs.pop()!.split('\n').map(rowOfLine));
      else if (tag === 'tbl') addRows([[], ...tableRows(tables.pop()!), []]);
      else if (tag === 'tc') addCell(bodies.pop()!.filter((row) => row.length > 0));
      if (tag !== 'tc' && tag !== 'trPr') return;
      for (emptyCells = Math.min(emptyCells, MAX_SIDE); emptyCells > 0; emptyCells--) addCell([]);
    },
  });
  return bodies[0]!;
}

/** `C7` is in column 2. */
const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, '').slice(0, 3)].reduce(
    (total, letter) => total * 26 + parseInt(letter, 36) - 9,
    0,
  ) - 1;

/** A cell as it is shown. Excel stores a typed "true" as 1, and a control character as `_x000D_`. */
function shownValue(type: string, value: string, strings: readonly string[]): string {
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  const text = type === 's' ? (strings[Number(value)] ?? '') : value;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function sheetRows(xml: Uint8Array | undefined, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  const hiddenColumns: [first: number, last: number][] = [];
  let cells: string[] = [];
  let [line, column, type, value, isHidden] = [0, 0, '', '', false];
  walk(xml, {
    text: (text) => (value += text),
    open(tag, { r, t = '', hidden = '0', min, max }) {
      if (tag === 'col' && isOn(hidden)) hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
      if (tag === 'c') [column, type, value] = [r ? columnOf(r) : column + 1, t, ''];
      if (tag !== 'row') return;
      if (Number(r) > line + 1) rows.push([]);
      [cells, column, line, isHidden] = [[], -1, Number(r ?? line + 1), isOn(hidden)];
    },
    close(tag) {
      if (tag === 'row' && !isHidden) rows.push(rowOfCells(cells));
      if (tag !== 'c' || !value) return;
      const before = hiddenColumns.filter(([first]) => first <= column);
      const place = before.reduce((at, [first, last]) => at - (last - first + 1), column);
      if (before.every(([, last]) => last < column)) cells[place] = shownValue(type, value, strings);
    },
  });
  return rows;
}

function workbookPages(files: Files): FilePage[] {
  const strings: string[] = [];
  walk(files.get('xl/sharedStrings.xml'), {
    open: (tag) => tag === 'si' && strings.push(''),
    text: (text) => strings.push(strings.pop() + text),
  });
  const paths = new Map<string | undefined, string>();
  walk(files.get('xl/_rels/workbook.xml.rels'), {
    open: (_, { Id, Target = '' }) => paths.set(Id, Target.replace(/^(\/xl\/)?/, 'xl/')),
  });
  const sheets: Attributes[] = [];
  walk(files.get('xl/workbook.xml'), {
    open: (tag, attributes) =>
      tag === 'sheet' && !/hidden/i.test(attributes.state ?? '') && sheets.push(attributes),
  });
  checkCount(sheets.length, 'sheets');
  return sheets.map(({ name = 'Sheet', id }) => ({
    name,
    rows: sheetRows(files.get(paths.get(id) ?? ''), strings),
  }));
}

const PARTS =
  /^(word\/(document\d*|styles)\.xml|xl\/(workbook|sharedStrings|worksheets\/[^/]+)\.xml|xl\/_rels\/.*|(word|xl)\/media\/.*)$/;
/** A smaller picture is a bullet or a logo. */
const LEAST_PICTURE_BYTES = 2000;

/** The text of a .docx or the sheets of an .xlsx, and then its pictures. */
export function openOffice(bytes: Uint8Array, tools: Tools): FilePage[] {
  const files = unzip(bytes, PARTS);
  const body = [...files].find(([name]) => name.startsWith('word/document'))?.[1];
  if (!body && !files.has('xl/workbook.xml')) throw new InputError(note('archive-not-a-document'));
  const pictures = [...files]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([, file]) => {
      const type = file.length >= LEAST_PICTURE_BYTES && fileTypeOf(file);
      return type && EVERYWHERE.includes(type) ? { file, type } : [];
    })
    .map(({ file, type }, at) => ({
      name: note('part-nth-picture', at + 1),
      isEmbedded: true,
      rows: [],
      picture: () => openPicture(file, type, tools),
    }));
  return [
    ...(body
      ? [{ name: note('part-text'), rows: documentRows(body, hiddenStylesIn(files.get('word/styles.xml'))) }]
      : workbookPages(files)),
    ...pictures,
  ];
}
