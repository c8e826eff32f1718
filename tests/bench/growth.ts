// How the solver's cost grows with the grid, the word list and the targets, and on grids made to be hard.
import { readFileSync } from 'node:fs';
import { createDictionary, listWords } from '../../src/core/dictionary/dictionary.ts';
import { createLexicon } from '../../src/core/dictionary/lexicon.ts';
import { createWordData } from '../../src/core/dictionary/word-data.ts';
import { createGrid } from '../../src/core/puzzle/grid.ts';
import { createPuzzle, createTarget } from '../../src/core/puzzle/puzzle.ts';
import { createRandom, pick, shuffle } from '../../src/core/puzzle/random.ts';
import { DICTIONARY_RULES } from '../../src/core/puzzle/rules.ts';
import { findWords } from '../../src/core/solver/find-words.ts';
import { placeTargets } from '../../src/core/solver/place-targets.ts';
import { solveWithLexicon } from '../../src/core/solver/solve.ts';
import { trapGrid, uniformGrid } from '../core/solver/slow-solver.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';
import { rolledRows } from './rolled-rows.ts';

const show = (milliseconds) => `${Number(milliseconds.toPrecision(2)).toLocaleString('en')} ms`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** The median of up to seven turns of about 20 ms, or a single run of work that takes over a second. */
function time(work) {
  const first = cpuMilliseconds(work);
  if (first > 1000) return first;
  const repeats = Math.ceil(20 / Math.max(cpuMilliseconds(work), 0.02));
  const turn = () => cpuMilliseconds(() => Array.from({ length: repeats }, () => void work())) / repeats;
  return median(Array.from({ length: first > 200 ? 3 : 7 }, turn));
}

function heldBytes() {
  // A buffer is freed only by the collection after the one that finds it dead.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

let downloaded = 0;
const freshData = createWordData(async (name) => {
  const bytes = readFileSync(new URL(`../../public/words/${name}`, import.meta.url));
  downloaded = bytes.length;
  return bytes;
});
// Loaded first so that Node's own code for unzipping is not counted.
const [bytesBefore, started] = [heldBytes(), performance.now()];
const lexicon = await freshData.lexicon('en');
const loading = performance.now() - started;
const { dictionary } = lexicon;
findWords(createGrid(rolledRows(4, 'memory')), dictionary);
printTable(
  'The English dictionary',
  ['Words', 'Download', 'First load', 'Memory held'],
  [
    [
      dictionary.size,
      `${Math.round(downloaded / 1000)} kB`,
      show(loading),
      megabytes(heldBytes() - bytesBefore),
    ],
  ],
);

const boards = (side) =>
  Array.from({ length: side < 18 ? 100 : 3 }, (_, i) => createGrid(rolledRows(side, `growth ${i}`)));
const timeEach = (grids, work) => time(() => grids.forEach(work)) / grids.length;
printTable(
  'Growth with the grid',
  ['Grid', 'Words', 'Crooked', 'A cell', 'Revisit', 'Straight', "The game's Solve"],
  [4, 6, 10, 18, 30, 50].map((side) => {
    const grids = boards(side);
    const [crooked, ...others] = [{}, { revisit: true }, { paths: 'straight' }].map((rules) =>
      timeEach(grids, (grid) => findWords(grid, dictionary, { ...DICTIONARY_RULES, ...rules })),
    );
    return [
      `${side}×${side}`,
      Math.round(median(grids.map((grid) => findWords(grid, dictionary).length))),
      show(crooked),
      `${((crooked * 1000) / side ** 2).toFixed(1)} µs`,
      ...others.map(show),
      show(timeEach(grids, (grid) => solveWithLexicon(createPuzzle({ grid }), lexicon))),
    ];
  }),
);

const random = createRandom('growth');
const english = listWords(dictionary);
const [largest] = boards(50);
const present = findWords(largest, dictionary, { ...DICTIONARY_RULES, min: 5 }).map(({ word }) => word);
const presentStraight = findWords(largest, dictionary, { ...DICTIONARY_RULES, paths: 'straight' }).map(
  ({ word }) => word,
);

function solveRow(name, puzzle, words?) {
  const list = words && createLexicon(words);
  const solve = () => (list ? solveWithLexicon(puzzle, list) : placeTargets(puzzle));
  let solution;
  const taken = time(() => (solution = solve()));
  return [name, solution.answers.length, solution.undecided.length, show(taken)];
}
const withTargets = (grid, words, rules) =>
  createPuzzle({ grid, rules, targets: words.map((word) => createTarget(word)) });
const HEADINGS = ['Work', 'Found', 'Undecided', 'Time'];

printTable(
  'Growth with targets, at 50×50',
  HEADINGS,
  ['straight', 'crooked'].flatMap((paths) =>
    [200, 2000].map((count) => {
      const inGrid = shuffle(random, paths === 'straight' ? presentStraight : present).slice(0, count / 2);
      const words = new Set(inGrid);
      while (words.size < count) words.add(pick(random, english));
      return solveRow(
        `${count.toLocaleString('en')} ${paths} targets`,
        withTargets(largest, [...words], { paths }),
      );
    }),
  ),
);

const runs = Array.from({ length: 64 }, (_, i) => 'A'.repeat(i + 1));
const crookedRules = { paths: 'crooked' };
/** Distinct words of A's, with some other letters among them. */
const amongRuns = (letters, count) =>
  runs
    .flatMap((run) => ['', ...runs].map((tail) => run + letters + tail))
    .filter((word) => word.length <= 64)
    .slice(-count);
printTable('One repeated letter, at 50×50', HEADINGS, [
  solveRow(
    "Every run of A's, revisit",
    createPuzzle({ grid: uniformGrid(50), rules: { revisit: true } }),
    runs,
  ),
  solveRow("Every run of A's", createPuzzle({ grid: uniformGrid(50) }), runs),
  solveRow("27 A's and a B, with no B", createPuzzle({ grid: uniformGrid(50) }), [`${runs[26]}B`]),
  solveRow(
    "2,000 straight targets of A's and a B",
    withTargets(uniformGrid(50, { 1275: 'B' }), amongRuns('B', 2000), {}),
  ),
  solveRow(
    'The same, crooked',
    withTargets(uniformGrid(50, { 1275: 'B' }), amongRuns('B', 2000), crookedRules),
  ),
  solveRow(
    '1,800 crooked targets that all just fail',
    withTargets(trapGrid(50), amongRuns('BAC', 1800), crookedRules),
  ),
  solveRow('The same, as a dictionary', createPuzzle({ grid: trapGrid(50) }), amongRuns('BAC', 1800)),
]);

printTable(
  'Growth with the word list',
  ['Words', 'Build', 'Word graph', '4×4', '18×18'],
  [300_000, 3_000_000].map((count) => {
    // The start of one English word and the end of another, in no order.
    const words = new Set<string>();
    while (words.size < count) words.add(pick(random, english).slice(0, 5) + pick(random, english).slice(-4));
    let built;
    const building = cpuMilliseconds(() => (built = createDictionary(words)));
    const solving = [4, 18].map((side) => show(timeEach(boards(side), (grid) => findWords(grid, built))));
    return [count, show(building), megabytes(built.edges.byteLength), ...solving];
  }),
);
