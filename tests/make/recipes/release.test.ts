// Teachers print keys long after the worksheets. The fixture holds what version 1.0.0 made.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parsePuzzle } from '../../../src/read/text/read-puzzle.ts';
import { makeSet } from '../../../src/make/recipes/sets.ts';
import { ask } from '../../node/helpers.ts';
import { wordData } from '../../word-data.ts';

const { commands, classSets } = JSON.parse(readFileSync('tests/fixtures/grids-v1.json', 'utf8'));

test.each(commands)('make $flags gives the same grid', async ({ list, flags, grid }) => {
  const { rows } = await ask(['make', '-', ...flags.split(' ')], list);
  expect(rows.map((row) => row.join('')).join('/')).toBe(grid);
});

test.each(classSets)('stored puzzle %# gives the same class set', async ({ puzzle, grids }) => {
  const request = { puzzle: parsePuzzle(puzzle), grids: grids.length, kept: [], fromMake: false };
  const { sheets } = makeSet(request, await wordData.wordsToAvoid('en'));
  expect(sheets.map((sheet) => sheet.puzzle.grid.tiles.join(''))).toEqual(grids);
});
