// npm run fonts. Cuts the sheets' fonts down to Latin, Greek and Cyrillic, and tables their letters' widths.
import { readFileSync, writeFileSync } from 'node:fs';
import { create } from 'fontkit';
import subsetFont from 'subset-font';
import { FACES, fontPath, type Face } from '../../make/print/marks.ts';

const PACKAGES = 'node_modules/@expo-google-fonts';
const SOURCES: Record<Face, string> = {
  regular: 'noto-sans/400Regular/NotoSans_400Regular.ttf',
  bold: 'noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  early: 'didact-gothic/400Regular/DidactGothic_400Regular.ttf',
};

const BLOCKS = [
  [0x20, 0x7e],
  [0xa0, 0x52f], // Latin, accents, Greek and Cyrillic
  [0x1e00, 0x1fff], // Vietnamese and ancient Greek
  [0x2010, 0x2027], // Punctuation
  [0x2030, 0x205e],
  [0x2070, 0x20bf], // Raised and lowered figures, and money
  [0x2100, 0x215f], // Signs and fractions
  [0x2212, 0x2212],
] as const;

const codes = BLOCKS.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, i) => from + i));
// Without ligatures, so that text copied from a PDF is the text that was typed.
const cutting = { targetFormat: 'sfnt', keepFeatures: ['kern', 'mark', 'mkmk'], noHinting: true } as const;
const widths: Record<string, Record<number, string>> = {};

for (const face of FACES) {
  const whole = readFileSync(`${PACKAGES}/${SOURCES[face]}`);
  const cut = await subsetFont(whole, String.fromCodePoint(...codes), cutting);
  writeFileSync(`public/${fontPath(face)}`, cut);
  const font = create(cut);
  if (!('characterSet' in font)) throw new Error(`${SOURCES[face]} is not a single font.`);
  const lettersByWidth: Record<number, string> = (widths[face] = {});
  for (const code of codes.filter((each) => font.hasGlyphForCodePoint(each))) {
    const hundredths = Math.ceil((100 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm);
    lettersByWidth[hundredths] = (lettersByWidth[hundredths] ?? '') + String.fromCodePoint(code);
  }
}

const licenceOf = (name: string): string => readFileSync(`${PACKAGES}/${name}/LICENSE_FONT`, 'utf8');
writeFileSync('src/make/print/widths.json', `${JSON.stringify(widths, null, 2)}\n`);
writeFileSync(
  'public/sheet-font-licences.txt',
  `fonts/sheet-regular.ttf and sheet-bold.ttf are parts of Noto Sans.\n\n${licenceOf('noto-sans')}\n\n` +
    `fonts/sheet-early.ttf is part of Didact Gothic.\n\n${licenceOf('didact-gothic')}`.replaceAll('\r', ''),
);
