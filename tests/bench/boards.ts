// How long rich and packed boards take, and how good they are, with the kernel and without.
import assert from 'node:assert/strict';
import { rollBoard } from '../../src/make/generator/boards.ts';
import { solveWithLexicon } from '../../src/core/solver/solve.ts';
import { wordData } from '../word-data.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';

const [lexicon, weights] = [await wordData.lexicon('en'), await wordData.letterWeights('en')];
const LARGE = { height: 18, width: 18 };

function roll(name, dice, quality, count, words = lexicon) {
  const boards: any[] = [];
  const times = Array.from({ length: count }, (_, i) => {
    const request = { dice, quality, language: 'en', seed: `${quality} ${i}` } as const;
    return cpuMilliseconds(() => boards.push(rollBoard(request, { lexicon: words, weights })));
  });
  const answers = boards
    .flatMap((board) => solveWithLexicon(board, lexicon).answers)
    .filter(({ rude }) => !rude);
  const mean = (of) => Math.round(answers.reduce((sum, answer) => sum + Number(answer[of]), 0) / count);
  return { boards, row: [name, count, Number(median(times).toPrecision(2)), mean('score'), mean('common')] };
}

const rich = roll('Rich 4×4', 'modern', 'rich', 20);
const packed = roll('Packed 4×4', 'modern', 'packed', 20);
const large = [roll('Rich 18×18', LARGE, 'rich', 2), roll('Packed 18×18', LARGE, 'packed', 2)];

// A dictionary is given its kernel when it is first used, so this copy gets none.
Object.assign(globalThis, { WebAssembly: undefined });
const plain = { ...lexicon, dictionary: { ...lexicon.dictionary } };
const plainRich = roll('Rich 4×4, no WebAssembly', 'modern', 'rich', 20, plain);
const plainPacked = roll('Packed 4×4, no WebAssembly', 'modern', 'packed', 1, plain);
assert.deepEqual(plainRich.boards, rich.boards);
assert.deepEqual(plainPacked.boards[0], packed.boards[0]);

printTable(
  'Making a board',
  ['Board', 'Seeds', 'Median ms', 'Mean score', 'Mean common words'],
  [rich, packed, ...large, plainRich, plainPacked].map(({ row }) => row),
);
