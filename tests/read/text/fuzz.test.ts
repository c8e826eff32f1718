import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/read/text/decode.ts';
import { formatPuzzle, parsePuzzleFile } from '../../../src/core/puzzle/file/puzzle-file.ts';
import { parsePuzzle, readPuzzle } from '../../../src/read/text/read-puzzle.ts';
import { readRows } from '../../../src/read/text/read-rows.ts';
import { readTargets } from '../../../src/read/text/read-targets.ts';
import { readWordList } from '../../../src/read/text/word-list.ts';
import { InputError } from '../../../src/core/puzzle/input-error.ts';
import { createRandom, pick, randomBelow } from '../../../src/core/puzzle/random.ts';
import { puzzleOf } from '../../helpers.ts';
import { FARM, packed, rowsText, spaced, WORDS } from './samples.ts';

const SAMPLES = [
  `Farm\n\n${spaced()}\n\nWords: ${WORDS.join(', ')}`,
  `7 7\n${packed()}\n${WORDS.join('\n')}`,
  `word,clue\nhen,"Lays, daily"\n${spaced(',')}`,
  JSON.stringify({ rows: FARM.map((row) => [...row]), targets: WORDS, words: [{ path: [[0, 0]] }] }),
  '[Params]\nColcount=2\nRevisits=1\n[Data]\nRow 1=AB\n[TargetWords]\nWord 1=AB',
  formatPuzzle(puzzleOf(FARM.join('/'), { title: 'Farm', targets: WORDS })),
  '  A\nB C D\n  E',
  '',
];
const PIECES = [
  ...'\n\n\r\t ,;|"\'[]{}/\\#.:=-0179aQñЖ\0\u0301\uD83D',
  'Qu',
  'null',
  '\n\n',
  'Words:',
  'Solution',
  '__proto__',
  '3x3\n',
];

const edit = fc.tuple(fc.nat(), fc.nat(12), fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }));
const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 6 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [place, length, pieces]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + pieces.join('') + text.slice(at + length);
    }, sample),
  );

/** The result, or undefined if it is refused in one plain line. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toMatch(/\p{Cc}|undefined|NaN/u);
  }
}

test('damaged text gives a puzzle that can be saved, or a clear error', () => {
  const roles = fc.dictionary(fc.nat(12).map(String), fc.constantFrom('title', 'grid', 'words', 'ignored'), {
    maxKeys: 2,
  });
  fc.assert(
    fc.property(damaged, roles, fc.boolean(), (text, roles, mend) => {
      const puzzle = attempt(() => readPuzzle(text, { roles, mend }).puzzle);
      if (puzzle) expect(parsePuzzleFile(formatPuzzle(puzzle))).toEqual(puzzle);
      for (const read of [readTargets, readRows, readWordList, parsePuzzleFile]) attempt(() => read(text));
    }),
    { seed: 3, numRuns: 1200 },
  );
});

test('so do any bytes and any JSON', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => void attempt(() => parsePuzzle(decodeText(bytes, 'puzzle')))),
    { seed: 4, numRuns: 300 },
  );
  const record = fc.dictionary(
    fc.constantFrom('rows', 'grid', 'words', 'targets', 'width'),
    fc.jsonValue({ maxDepth: 3 }),
  );
  fc.assert(
    fc.property(record, (value) => void attempt(() => parsePuzzle(JSON.stringify(value)))),
    { seed: 5, numRuns: 300 },
  );
});

test('a random grid comes back as it was, however it is spaced', () => {
  const random = createRandom('grids');
  const letters = [...'EEEEAAAIIOOUTTNNSSRRLLDHCMPGBFYWKVXZJQ'];
  let doubted = 0;
  for (let trial = 0; trial < 600; trial++) {
    const [height, width] = [2 + randomBelow(random, 14), 2 + randomBelow(random, 14)];
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => pick(random, letters)).join(''),
    );
    const { puzzle, warnings } = readPuzzle(spaced(pick(random, ['', '', ' ', ',', '\t']), rows));
    if (warnings.length > 0) doubted++;
    else expect([rowsText(puzzle.grid), puzzle.targets]).toEqual([rows.join('/'), []]);
  }
  // A reader that always warned would never be wrong in silence.
  expect(doubted).toBeLessThan(30);
});
