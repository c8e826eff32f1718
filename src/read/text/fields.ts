import Papa from 'papaparse';
import { splitLines, type Line } from '../../core/puzzle/file/lines.ts';
import { commonest } from '../../core/puzzle/file/tiles.ts';

const DELIMITERS = ['|', '\t', ';', ','];

export function delimiterOf(text: string): string | undefined {
  const unquoted = text.replace(/"[^"]*"/g, 'x');
  const inside = DELIMITERS.find((mark) => unquoted.split(mark).filter((field) => field.trim()).length > 1);
  return inside ?? DELIMITERS.find((mark) => unquoted.includes(mark));
}

export function splitFields(text: string, delimiter: string): string[] {
  const field = new RegExp(` *"((?:[^"]|"")*)" *(?=[${delimiter}]|$)|[^${delimiter}]*`, 'y');
  const fields: string[] = [];
  for (; field.lastIndex <= text.length; field.lastIndex++) {
    const [whole = '', quoted] = field.exec(text) ?? [];
    fields.push((quoted?.replaceAll('""', '"') ?? whole).trim());
  }
  return fields;
}

/** The lines of a text, where a line break within a quoted cell of CSV ends none. */
export function splitRecords(text: string): Line[] {
  const lines = splitLines(text);
  const delimiter = commonest(text.match(/[,;\t](?=")|(?<=")[,;\t]/g) ?? []);
  if (!delimiter || lines.every((line) => line.text.split('"').length % 2)) return lines;
  const records: Line[][] = [];
  let at = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const own = lines.slice(at, (at += data.join().split('\n').length));
      const whole = own.slice(0, 1).map((line) => ({ ...line, text: own.map((one) => one.text).join(' ') }));
      records.push(errors.length > 0 ? own : whole);
    },
  });
  return records.flat();
}

export function tableText(rows: readonly (readonly string[])[], hasHeader: boolean): string {
  const lines = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()).join('\t'));
  return (hasHeader ? lines.toSpliced(1, 0, '---') : lines).join('\n');
}
