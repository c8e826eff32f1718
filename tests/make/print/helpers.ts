import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parsePuzzle } from '../../../src/read/text/read-puzzle.ts';
import { makePuzzle } from '../../../src/make/generator/make-puzzle.ts';
import { layOut } from '../../../src/make/print/lay-out.ts';
import { isText } from '../../../src/make/print/marks.ts';
import { PLAIN_SHEETS } from '../../../src/make/print/options.ts';
import { DIRECTIONS } from '../../../src/core/puzzle/directions.ts';
import { createTarget } from '../../../src/core/puzzle/puzzle.ts';
import { placeTargets } from '../../../src/core/solver/place-targets.ts';

export const readSiteFile = (path) => readFile(`public/${path}`);

export const sheetOf = (puzzle) => ({ puzzle, solution: placeTargets(puzzle) });
export const bundled = (name) => sheetOf(parsePuzzle(readFileSync(`public/puzzles/${name}.txt`, 'utf8')));

export const requestOf = (words, choices = {}) => ({
  title: 'Test',
  targets: words.map((word) => (typeof word === 'string' ? createTarget(word) : word)),
  size: 'smallest',
  paths: 'straight',
  directions: DIRECTIONS,
  shape: 'rectangle',
  message: '',
  language: 'en',
  seed: 'seed',
  ...choices,
});
export const made = (words, choices = {}) => makePuzzle(requestOf(words, choices), []);

export const runOf = (sheets, options = {}, more = {}) => ({
  sheets,
  options: { ...PLAIN_SHEETS, ...options },
  avoid: [],
  ...more,
});

export const textsOf = (page) => page.draw().filter(isText);
export const textOf = (page) =>
  textsOf(page)
    .map(({ text }) => text.replaceAll('\u00A0', ' '))
    .join(' ');

/** The text of each page. */
export const printed = (sheets, options = {}, more = {}) => layOut(runOf(sheets, options, more)).map(textOf);
