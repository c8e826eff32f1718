import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { formatPuzzle, parsePuzzleFile } from '../../src/core/puzzle/file/puzzle-file.ts';
import { parsePuzzle } from '../../src/read/text/read-puzzle.ts';
import { readTargets } from '../../src/read/text/read-targets.ts';
import { readWordList } from '../../src/read/text/word-list.ts';
import { createRandom, pick } from '../../src/core/puzzle/random.ts';
import { manyWords, spaced } from '../read/text/samples.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';

const random = createRandom('reader');
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** 15×15 with 20 words, or ten times the cells and the words. */
function puzzleAt(scale: number) {
  const side = Math.round(15 * Math.sqrt(scale));
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => pick(random, LETTERS)).join(''),
  );
  return { rows, words: manyWords(20 * scale) };
}

function worksheet(scale: number, separator: string) {
  const { rows, words } = puzzleAt(scale);
  return `Made-up words\n\n${spaced(separator, rows)}\n\nWords to find:\n${words.join('\n')}`;
}

const CASES: [string, (text: string) => unknown, (scale: number) => string][] = [
  ['Spaced worksheet', parsePuzzle, (scale) => worksheet(scale, ' ')],
  ['Packed worksheet', parsePuzzle, (scale) => worksheet(scale, '')],
  ['JSON', parsePuzzle, (scale) => JSON.stringify(puzzleAt(scale))],
  ['Puzzle file', parsePuzzleFile, (scale) => formatPuzzle(parsePuzzle(worksheet(scale, ' ')))],
  ['200 words with clues', readTargets, (scale) => manyWords(200 * scale).join(' = a clue to it\n')],
  ['300,000-word dictionary', readWordList, (scale) => manyWords(300_000 * scale).join('\n')],
];

function timeOf(read: (text: string) => unknown, text: string): number {
  const repeats = Math.ceil(30_000 / text.length);
  const turn = () => cpuMilliseconds(() => Array.from({ length: repeats }, () => read(text))) / repeats;
  return median(Array.from({ length: text.length > 1e6 ? 3 : 9 }, turn));
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** The heap that one result holds. Many small ones are kept at once, to stand out from the noise. */
function kilobytesOf(read: (text: string) => unknown, text: string): number {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const results = Array.from({ length: Math.ceil(100_000 / text.length) }, () => read(text));
  collectGarbage();
  return (process.memoryUsage().heapUsed - before) / results.length / 1024;
}

printTable(
  'Reading',
  ['Text', 'Usual size, ms', 'Ten times, ms', 'Ratio', 'Memory held, kB'],
  CASES.map(([name, read, textAt]) => {
    const texts = [textAt(1), textAt(10)];
    const [usual, large] = texts.map((text) => timeOf(read, text));
    const heap = texts.map((text) => Math.round(kilobytesOf(read, text)).toLocaleString('en')).join(' and ');
    return [name, usual.toFixed(2), large.toFixed(2), (large / usual).toFixed(1), heap];
  }),
);
