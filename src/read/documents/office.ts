import { Parser } from 'htmlparser2';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { fileTypeOf } from '../text/file-type.ts';
import { checkCount } from './file-kind.ts';
import { rowOfCells, rowOfLine, type FilePage, type Row } from './page.ts';
import { EVERYWHERE, openPicture } from './picture-file.ts';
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

/** Elements that are not shown: fallback copies, pronunciation guides, moved text and tab stops. */
const UNSEEN = ['Fallback', 'rPh', 'moveFrom', 'tabs'];

/** Tags come without their prefixes, which each program chooses for itself. */
function walk(xml: Uint8Array | undefined, visitor: Visitor): void {
  const path: string[] = [];
  let unseen = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.replace(/.*:/, '');
        path.push(tag);
        if (UNSEEN.includes(tag)) unseen++;
        if (unseen === 0) visitor.open?.(tag, attributes);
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

function documentRows(xml: Uint8Array): Row[] {
  // Tables and text boxes nest, so each of these is a stack.
  const bodies: Row[][] = [[]];
  const paragraphs: string[] = [];
  const tableRows: Row[][][] = [];
  const write = (text: string) => paragraphs.push((paragraphs.pop() ?? '') + text);
  walk(xml, {
    text: write,
    open(tag) {
      if (tag === 'p') paragraphs.push('');
      else if (tag === 'tr') tableRows.push([]);
      else if (tag === 'tc') bodies.push([]);
      else if (tag === 'tbl') bodies.at(-1)!.push([]);
      else if (INLINE[tag]) write(INLINE[tag]);
    },
    close(tag) {
      if (tag === 'p') for (const line of paragraphs.pop()!.split('\n')) bodies.at(-1)!.push(rowOfLine(line));
      else if (tag === 'tc') tableRows.at(-1)?.push(bodies.pop()!.filter((row) => row.length > 0));
      else if (tag === 'tbl') bodies.at(-1)!.push([]);
      else if (tag === 'tr') {
        const cells = tableRows.pop()!;
        const texts = cells.map(([row = []]) => row.map(({ text }) => text).join(' '));
        // A table whose cells hold several lines only lays out the page.
        const rows = cells.some(({ length }) => length > 1)
          ? cells.flatMap((own) => [...own, []])
          : [rowOfCells(texts)];
        for (const row of rows) bodies.at(-1)!.push(row);
      }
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

function sheetRows(xml: Uint8Array | undefined, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, value] = [0, 0, '', ''];
  walk(xml, {
    text: (text) => (value += text),
    open(tag, { r, t = '' }) {
      if (tag === 'c') [column, type, value] = [r ? columnOf(r) : column + 1, t, ''];
      if (tag !== 'row') return;
      if (Number(r) > line + 1) rows.push([]);
      [cells, column, line] = [[], -1, Number(r ?? line + 1)];
    },
    close(tag) {
      if (tag === 'c' && value) cells[column] = type === 's' ? (strings[Number(value)] ?? '') : value;
      if (tag === 'row') rows.push(rowOfCells(cells));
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
  return sheets.map(({ name = 'Sheet', ...attributes }) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    return { name, rows: sheetRows(files.get(paths.get(id) ?? ''), strings) };
  });
}

const PARTS =
  /^(word\/document\d*\.xml|xl\/(workbook|sharedStrings|worksheets\/[^/]+)\.xml|xl\/_rels\/.*|(word|xl)\/media\/.*)$/;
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
    ...(body ? [{ name: note('part-text'), rows: documentRows(body) }] : workbookPages(files)),
    ...pictures,
  ];
}
