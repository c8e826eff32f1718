import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { formatTargetLines } from '../../../src/core/puzzle/file/target-lines.ts';
import { findList, findPuzzle } from '../../../src/read/documents/read-file.ts';
import type { Tools } from '../../../src/read/documents/tools.ts';
import { readPuzzle } from '../../../src/read/text/read-puzzle.ts';
import { readTargets } from '../../../src/read/text/read-targets.ts';
import { FARM, rowsText, WORDS } from '../text/samples.ts';
import { DIAMOND } from './shapes.ts';

const file = (name: string) => readFileSync(new URL(`files/${name}`, import.meta.url));
const noPictures = () => Promise.reject(new Error('Text was read as a picture.'));
const tools: Tools = {
  load: async () => [new Uint8Array(readFileSync('node_modules/@embedpdf/pdfium/dist/pdfium.wasm'))],
  decode: noPictures,
  recogniser: noPictures,
};

async function listIn(bytes: Uint8Array) {
  const { targets, warnings } = readTargets((await findList(bytes, tools)).text);
  expect(warnings).toEqual([]);
  return formatTargetLines(targets).split('\n');
}

test.each([
  ['clues.docx', ['magma = Melted rock. It lies below.', 'ash cloud = Fine dust', 'lava = It flows']],
  ['hidden.xlsx', ['blue', 'TRUE', 'glue']],
])('%s gives the list that it shows', async (name, list) => expect(await listIn(file(name))).toEqual(list));

test("Excel's escapes are decoded", async () => {
  const parts = unzipSync(file('hidden.xlsx'));
  const strings = strFromU8(parts['xl/sharedStrings.xml']!).replace('>blue<', '>sky_x000D_\nblue<');
  expect(await listIn(zipSync({ ...parts, 'xl/sharedStrings.xml': strToU8(strings) }))).toContain('sky blue');
});

test.each([
  ['side-by-side.docx', 0, FARM, WORDS],
  ['shaped.docx', 0, DIAMOND, ['RUBY', 'OPAL']],
  ['shaped.xlsx', 0, DIAMOND, ['RUBY', 'OPAL']],
  ['shaped.pdf', 0, DIAMOND, ['RUBY', 'OPAL']],
  ['packed.pdf', 0, FARM, WORDS],
  ['runs-on.pdf', 0, FARM, WORDS],
  ['runs-on.pdf', 1, DIAMOND, ['RUBY', 'OPAL']],
])('%s gives puzzle %i from its text', async (name, choice, rows, words) => {
  const found = await findPuzzle(file(name), tools, { choice });
  const { puzzle, warnings } = readPuzzle('text' in found ? found.text : '');
  expect([rowsText(puzzle.grid), puzzle.targets.map(({ text }) => text.toUpperCase()), warnings]).toEqual([
    rows.join('/'),
    words,
    [],
  ]);
});
