// Writes the PDFs and Office files that the tests open.
import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import PdfDocument from 'pdfkit';

type Draw = (pdf: PDFKit.PDFDocument) => void;

export async function makePdf(pages: Draw[], options: PDFKit.PDFDocumentOptions = {}): Promise<Uint8Array> {
  const pdf = new PdfDocument({ autoFirstPage: false, ...options });
  for (const draw of pages) draw(pdf.addPage());
  pdf.end();
  return buffer(pdf);
}

export const textAt = (pdf: PDFKit.PDFDocument, text: string, x: number, y: number) =>
  pdf.text(text, x, y, { lineBreak: false });

/** A page of placed letters, with its list at the side in lines of another spacing. */
export const puzzlePage =
  (title: string, rows: readonly string[], words: readonly string[], top = 60): Draw =>
  (pdf) => {
    textAt(pdf.fontSize(20), title, 60, top);
    pdf.fontSize(14);
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) =>
        textAt(pdf, letter, 70 + 24 * x - pdf.widthOfString(letter) / 2, top + 40 + 24 * y),
      ),
    );
    words.forEach((word, at) => textAt(pdf.fontSize(11), word, 420, top + 45 + 17 * at));
  };

export const zip = (files: Record<string, string | Uint8Array>): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, file]) => [name, typeof file === 'string' ? strToU8(file) : file]),
    ),
  );

export const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** Each cell is XML. */
export const table = (rows: readonly (readonly string[])[]) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export const gridTable = (rows: readonly string[]) => table(rows.map((row) => [...row].map(paragraph)));

export const makeDocx = (body: string[], more = {}) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body.join('')}</w:body></w:document>`, ...more });

export function makeXlsx(sheets: Record<string, readonly (readonly string[])[]>): Uint8Array {
  const names = Object.keys(sheets);
  const strings = [...new Set(Object.values(sheets).flat(2))];
  const cellXml = (text: string, row: number, column: number) =>
    text && `<c r="${String.fromCharCode(65 + column)}${row + 1}" t="s"><v>${strings.indexOf(text)}</v></c>`;
  const sheetXml = (name: string) =>
    sheets[name].map(
      (cells, row) => `<row r="${row + 1}">${cells.map((text, at) => cellXml(text, row, at)).join('')}</row>`,
    );
  return zip({
    'xl/workbook.xml': `<workbook>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet>${sheetXml(name).join('')}</worksheet>`,
      ]),
    ),
  });
}
