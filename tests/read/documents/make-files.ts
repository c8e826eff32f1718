// Has LibreOffice write the files in `files/`. Run it with `npx tsx`, where `soffice` is installed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FARM, WORDS } from '../text/samples.ts';
import { DIAMOND } from './shapes.ts';

const NAMESPACES = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  style: 'style',
  draw: 'drawing',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');
const STYLES = `<office:automatic-styles>
  <style:style style:name="hidden" style:family="text"><style:text-properties text:display="none"/></style:style>
  <style:style style:name="page" style:family="paragraph"><style:paragraph-properties fo:break-before="page"/></style:style>
</office:automatic-styles>`;
const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const LOGO = `<draw:frame text:anchor-type="as-char" svg:width="1cm" svg:height="1cm"><draw:image><office:binary-data>${DOT}</office:binary-data></draw:image></draw:frame>`;

const lines = (texts: readonly string[]) => texts.map((text) => `<text:p>${text}</text:p>`).join('');
const newPage = ([first, ...rest]: readonly string[]) =>
  `<text:p text:style-name="page">${first}</text:p>${lines(rest)}`;
const cell = (text: string) =>
  text === 'TRUE'
    ? '<table:table-cell office:value-type="boolean" office:boolean-value="true"/>'
    : `<table:table-cell>${text && lines(text.split('\n'))}</table:table-cell>`;
const row = (cells: readonly string[], more = '') =>
  `<table:table-row ${more}>${cells.map(cell).join('')}</table:table-row>`;
const columns = (count: number, more = '') =>
  `<table:table-column table:number-columns-repeated="${count}" ${more}/>`;
const table = (...parts: string[]) => `<table:table>${parts.join('')}</table:table>`;
const grid = (rows: readonly string[]) =>
  table(
    columns(rows[0]!.length),
    ...rows.map((letters) => row([...letters].map((letter) => letter.replace('#', '')))),
  );
const COLLAPSED = 'table:visibility="collapse"';

const FILES: [kind: 'text' | 'spreadsheet', name: string, endings: string[], body: string][] = [
  [
    'text',
    'clues',
    ['docx'],
    table(
      columns(2),
      row(['Word', 'Clue']),
      row(['magma', 'Melted rock.\nIt lies below.']),
      row(['ash\ncloud', 'Fine dust']),
      row(['lava', 'It flows<text:span text:style-name="hidden"> (ask Jo)</text:span>']),
    ) + lines(['<text:span text:style-name="hidden">secret</text:span>']),
  ],
  [
    'text',
    'side-by-side',
    ['docx'],
    table(columns(2), row([FARM.map((letters) => [...letters].join(' ')).join('\n'), WORDS.join('\n')])),
  ],
  ['text', 'shaped', ['docx', 'pdf'], lines([`Gems${LOGO}`]) + grid(DIAMOND) + lines(['ruby', 'opal'])],
  [
    'spreadsheet',
    'shaped',
    ['xlsx'],
    grid([...DIAMOND, '#']).replace('</table:table>', `${row(['ruby'])}${row(['opal'])}$&`),
  ],
  [
    'spreadsheet',
    'hidden',
    ['xlsx'],
    table(
      columns(1, COLLAPSED),
      columns(1),
      row(['old', 'blue']),
      row(['older', 'TRUE']),
      row(['gone', 'secret'], COLLAPSED),
      row(['oldest', 'glue']),
    ),
  ],
  [
    'text',
    'runs-on',
    ['pdf'],
    lines(['Farm']) +
      grid(FARM) +
      lines(WORDS.slice(0, 2)) +
      newPage(WORDS.slice(2, 3)) +
      newPage([...WORDS.slice(3), 'Gems']) +
      grid(DIAMOND) +
      lines(['ruby', 'opal']),
  ],
  [
    'text',
    'packed',
    ['pdf'],
    lines([`Farm${LOGO}`, ...FARM, '', ...WORDS.map((word) => word.toLowerCase())]),
  ],
];

const scratch = mkdtempSync(join(tmpdir(), 'wordtrail-'));
for (const [kind, name, endings, body] of FILES) {
  const source = join(scratch, `${name}.fod${kind[0]}`);
  const type = `office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.${kind}"`;
  writeFileSync(
    source,
    `<?xml version="1.0"?><office:document ${NAMESPACES} ${type}>${STYLES}<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`,
  );
  for (const ending of endings)
    execFileSync('soffice', [
      '--headless',
      '--convert-to',
      ending,
      '--outdir',
      join(import.meta.dirname, 'files'),
      source,
    ]);
}
rmSync(scratch, { recursive: true });
