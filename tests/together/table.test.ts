import { expect, test } from 'vitest';
import { readRealBoard } from '../../src/together/real-board.ts';
import {
  createTable,
  msLeftAt,
  nextRound,
  overrule,
  pauseTimer,
  pointsOf,
  wordsWritten,
  resumeTimer,
  scoreTable,
  startTimer,
  totalsOf,
  winnerOf,
  withList,
} from '../../src/together/table.ts';
import { BOARD, SOLUTION } from './players.ts';

const tableOf = (...lists) =>
  lists.reduce(
    (table, text, seat) => withList(table, seat, { text }),
    createTable(
      't',
      {
        names: lists.map((_, i) => `P${i}`),
        way: 'screen',
        dice: 'modern',
        language: 'en',
        seconds: 60,
        target: 5,
      },
      BOARD,
    ),
  );
const scoresAt = (table) => scoreTable(table, BOARD, SOLUTION, true);
const reverse = (table, word) =>
  overrule(
    table,
    scoresAt(table)
      .ranking.flatMap(({ words }) => words)
      .find((judged) => judged.word === word),
  );

test('a list is read however it was typed', () => {
  expect(wordsWritten('1. Cat,cats;\r\n• TEN\tcafé  cat / it’s', 'en')).toEqual([
    'CAT',
    'CATS',
    'TEN',
    'CAFE',
    'ITS',
  ]);
  expect(wordsWritten(' 12 ', 'en')).toEqual([]);
});

test('any verdict can be reversed, for everyone who has the word, and the ruling taken back', () => {
  const table = tableOf('cat crate zebra yak', 'cat ten yak');
  const after = (...words) => pointsOf(scoresAt(words.reduce(reverse, table)));
  expect(after()).toEqual([2, 1]);
  expect(after('CRATE')).toEqual([0, 1]);
  expect(after('ZEBRA')).toEqual([4, 1]);
  expect(after('CAT')).toEqual([3, 2]);
  expect(after('YAK')).toEqual([2, 1]);
  expect(after('CRATE', 'CAT', 'CRATE', 'CAT')).toEqual([2, 1]);
});

test('points stay with their seats at a full table', () => {
  expect(pointsOf(scoresAt(tableOf('', '', 'cat', ...Array(8).fill(''), 'crate')))).toEqual([
    0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 2,
  ]);
});

test('totals run to the target, and a tie there is played off', () => {
  const table = nextRound(reverse(tableOf('cat', 'ten'), 'CAT'), [3, 4], BOARD);
  expect([table.rulings, table.lists[0].text]).toEqual([{}, '']);
  const winnerAfter = (latest) => winnerOf(totalsOf(table, latest), table.target);
  expect(
    [
      [1, 0],
      [3, 2],
      [2, 0],
      [2, 2],
    ].map(winnerAfter),
  ).toEqual([null, null, 0, 1]);
});

test('the timer counts down first, and stands still while it is paused', () => {
  const started = startTimer(tableOf('', ''), 1_000);
  expect(msLeftAt(started, 4_000)).toBe(60_000);
  const resumed = resumeTimer(pauseTimer(started, 14_000), 500_000);
  expect([msLeftAt(resumed, 510_000), msLeftAt(resumed, 999_000)]).toEqual([40_000, 0]);
});

test.each([
  ['catsrendoilepmuq', 'en', 'CATSRENDOILEPMU QU'],
  ['CATS\nREND\nOILE\nPMUQu', 'en', 'CATSRENDOILEPMU QU'],
  ['c,a,t,s r,e,n,d o,i,l,e p,m,u,qu', 'en', 'CATSRENDOILEPMU QU'],
  ['cats/rend/oile/pmquu', 'en', 'CATSRENDOILEPM QU U'],
  ['TEQUISARNELODPITM', 'en', 'TE QU ISARNELODPITM'],
  ['c a t s r e n d o i l e p m q u', 'en', 'CATSRENDOILEPM QU U'],
  ['cats reñd oile pmqu', 'es', 'CATSREÑDOILEPMQU'],
  ['cats reñd oile pmuq', 'es', 'CATSREÑDOILEPMUQ'],
  ['cats reñd oile pmuqu', 'es', 'CATSREÑDOILEPMU QU'],
] as const)('real dice typed as %j in %s', (text, language, tiles) => {
  const { puzzle, problem } = readRealBoard(text, 'modern', language);
  expect([problem, puzzle.grid.tiles.join(' ').replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, '')]).toEqual([
    null,
    tiles,
  ]);
});

test.each(['cats rend oile pmu', 'cats rend oile pmqu'])('%j is refused as 15 dice', (text) => {
  expect(readRealBoard(text, 'modern', 'en').problem).toEqual({
    code: 'wrong-count-of-dice',
    values: [16, 15],
  });
});
