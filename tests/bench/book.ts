// A book of a hundred puzzles, from its words to the bytes of its PDF.
import { layOut } from '../../src/make/print/lay-out.ts';
import { makePdf } from '../../src/make/print/pdf.ts';
import { createTarget } from '../../src/core/puzzle/puzzle.ts';
import { makeBookSheet } from '../../src/make/recipes/book.ts';
import { drawWords } from '../make/generator/lists.ts';
import { readSiteFile, runOf } from '../make/print/helpers.ts';
import { rudeWords, themes } from '../make/themes/bundled.ts';
import { printTable } from './measure.ts';

const PUZZLES = 100;
const someThemes = themes.filter((_, i) => i % 3 === 0).slice(0, PUZZLES);
const lists = Array.from({ length: PUZZLES }, (_, i) => ({
  title: `List ${i}`,
  targets: drawWords(`book ${i}`, { count: 20 }).map((word) => createTarget(word)),
}));

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function measure(name, sources, way, size) {
  const start = cpuSeconds();
  const sheets = sources.map(
    (source) => makeBookSheet({ source, way, size, language: 'en', seed: source.title }, rudeWords).sheet,
  );
  const made = cpuSeconds();
  const run = runOf(sheets, { paper: '8.5x11' }, { book: { title: name, byline: '' } });
  const pages = layOut(run).length;
  const { length } = await makePdf(run, readSiteFile);
  const end = cpuSeconds();
  return [
    name,
    ...[made - start, end - made, end - start].map((time) => time.toFixed(1)),
    pages,
    (length / 1e6).toFixed(1),
  ];
}

printTable(
  `A book of ${PUZZLES} puzzles, in CPU time`,
  ['From', 'Grids, s', 'Pages and PDF, s', 'In all, s', 'Pages', 'MB'],
  [
    await measure('Themes, hard', someThemes, 'hard', 'smallest'),
    await measure('Themes, mosaics', someThemes, 'mosaic', 'smallest'),
    await measure('Lists of 20, smallest size', lists, 'medium', 'smallest'),
    await measure('Lists of 20, 30×30', lists, 'hard', { height: 30, width: 30 }),
  ],
);
