import { expect, test } from 'vitest';
import { parsePuzzle } from '../../../src/read/text/read-puzzle.ts';
import { gridOf } from '../../helpers.ts';

test.each([
  ['lomb/aQuit/renk/sepd', 'LOMB/A Qu I T/RENK/SEPD'],
  ['lomb\naitQu\nrenk\nsepd', 'LOMB/A I T Qu/RENK/SEPD'],
  ['Lomb\nAQuit\nRenk\nSepd', 'LOMB/A Qu I T/RENK/SEPD'],
  ['teQuisarnelodpitm', 'T E Qu I/SARN/ELOD/PITM'],
  ['Quteisarnelodpitm', 'Qu T E I/SARN/ELOD/PITM'],
  ['Quait/lomb/renk/sepd', 'Qu A I T/LOMB/RENK/SEPD'],
  ['Quait\nlomb\nrenk\nsepd', 'Qu A I T/LOMB/RENK/SEPD'],
  ['lomb\nQuait\nrenk\nsepd', 'LOMB/Qu A I T/RENK/SEPD'],
  ['lomb\nrenk\nsepd\nQuait', 'LOMB/RENK/SEPD/Qu A I T'],
  ['Quit\nLomb\nRenk\nSepd', 'QUIT/LOMB/RENK/SEPD'],
  ['Wordtrail puzzle 1\ngrid:\nLombs\nQuilt\nRenks', 'LOMBS/QUILT/RENKS'],
  ['IRAQ\nQUIZ\nRENK\nSEPD', 'IRAQ/QUIZ/RENK/SEPD'],
  ['iraq\nquiz\nrenk\nsepd', 'IRAQ/QUIZ/RENK/SEPD'],
])('Qu is one tile as a die prints it, and two in a word: %j', (text, rows) => {
  expect(parsePuzzle(text).grid).toEqual(gridOf(rows));
});
