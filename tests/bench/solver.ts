// The built library beside pf-boggle, on the built-in English list or on a list named as an argument.
// The peer's inner `base-solve` is called with a dictionary prepared once, so only its search is timed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import peerSolve from 'pf-boggle/src/base-solve.js';
import { createDictionary, createGrid, findWords, scoreGrid } from '../../dist/node/index.js';
import { listWords } from '../../src/core/dictionary/dictionary.ts';
import { scoreLength } from '../../src/core/puzzle/scoring.ts';
import { wordData } from '../word-data.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';
import { rolledRows } from './rolled-rows.ts';

const WARM_UP_TURNS = 5;
const TURNS = 31;
const TURN_MILLISECONDS = 25;

const [listPath] = process.argv.slice(2);
const list = listPath
  ? readFileSync(listPath, 'utf8').split(/\s+/)
  : listWords((await wordData.lexicon('en')).dictionary);
const dictionary = createDictionary(list);
// The peer has no shortest length, so it is spared the words that would not count.
const peerList = listWords(dictionary).filter((word) => word.length >= 3);
peerSolve.initialize(peerList);

function rollBoards(side, count) {
  const boards = Array.from({ length: count }, (_, i) => rolledRows(side, `bench ${i}`)).map((rows) => ({
    rows,
    flat: rows.flat(),
  }));
  for (const { rows, flat } of boards) {
    const expected = [...new Set<string>(peerSolve(flat, peerList).map(({ word }) => word))].sort();
    const found: string[] = findWords(createGrid(rows), dictionary).map(({ word }) => word);
    assert.deepEqual(found.sort(), expected);
    assert.equal(
      scoreGrid(createGrid(rows), dictionary),
      expected.reduce((sum, word) => sum + scoreLength(word.length), 0),
    );
  }
  return boards;
}

/**
 * Times two solvers in short alternating turns, and gives the median milliseconds a board for each, and the
 * median ratio. Each side goes round all the boards in order, so neither can settle on a few.
 */
function race(boards, ...solvers) {
  const sides = solvers.map((solve) => ({ solve, next: 0, count: 1, times: [] as number[] }));
  for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
    for (const side of sides) {
      const time = cpuMilliseconds(() => {
        for (let i = 0; i < side.count; i++) side.solve(boards[side.next++ % boards.length]);
      });
      if (turn >= 0) side.times.push(time / side.count);
      else side.count = Math.ceil((side.count * TURN_MILLISECONDS) / Math.max(time, 0.5));
    }
  }
  const [first, second] = sides.map(({ times }) => times);
  return [median(first), median(second), median(first.map((time, turn) => time / second[turn]))];
}

const show = (milliseconds) =>
  milliseconds < 1 ? `${(milliseconds * 1000).toFixed(1)} µs` : `${milliseconds.toFixed(2)} ms`;
const row = (name, [first, second, ratio]: number[]) => [
  name,
  show(first),
  show(second),
  `${ratio.toFixed(1)}×`,
];

const peer = ({ flat }) => peerSolve(flat, peerList);
const score = ({ rows }) => scoreGrid(createGrid(rows), dictionary);
const find = ({ rows }) => findWords(createGrid(rows), dictionary);
const findWithRevisit = ({ rows }) => findWords(createGrid(rows), dictionary, { revisit: true });

const small = rollBoards(4, 2000);
const large = rollBoards(18, 20);
printTable(
  `Solver, a board, with ${dictionary.size.toLocaleString('en')} words`,
  ['Work', 'pf-boggle', 'Wordtrail', 'Times as fast'],
  [
    row('`scoreGrid`, rolled 4×4', race(small, peer, score)),
    row('`findWords`, rolled 4×4', race(small, peer, find)),
    row('`findWords`, 18×18', race(large, peer, find)),
  ],
);
printTable(
  'Revisit',
  ['Work', 'Revisit', 'No revisit', 'Times as long'],
  [row('`findWords`, 18×18', race(large, findWithRevisit, find))],
);
