import { describe, expect, it } from 'vitest';
import { loadDesigner } from '../../../../src/make/generator/daily/designer.ts';
import { planDay } from '../../../../src/make/generator/daily/plan.ts';
import { createJobRunner } from '../../../../src/app/platform/job-handlers.ts';
import { FIRST_DAY } from '../../../../src/core/puzzle/daily-days.ts';
import { rowsOf } from '../../../../src/core/puzzle/grid.ts';
import { wordData } from '../../../word-data.ts';
import { datesFrom, examine } from './rules.ts';

const designer = await loadDesigner(wordData);
const { longWords } = await wordData.dailyWords();
const rowsIn = (grid) => rowsOf(grid).map((row) => row.join(''));

describe('a day that is not frozen', () => {
  it.each([...datesFrom('2030-01-01', 7), '2026-11-29', '2100-03-01'])('keeps every rule: %s', (date) => {
    const { broken, longWord } = examine(rowsIn(designer.design(date)));
    expect([broken, longWord]).toEqual([[], planDay(date, longWords).longWord]);
  });

  it('comes from the worker’s job, with progress, whatever was designed before', async () => {
    const progress = [];
    const onProgress = (fraction) => progress.push(fraction);
    const { title, grid } = await createJobRunner(wordData)('daily', { date: '2030-01-01' }, { onProgress });
    expect([title, grid]).toEqual(['Daily board, 1 Jan 2030', designer.design('2030-01-01')]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  });

  it('repeats no long word until the whole list has been used', () => {
    const planned = datesFrom(FIRST_DAY, longWords.length).map((date) => planDay(date, longWords).longWord);
    expect(planned.toSorted()).toEqual(longWords.toSorted());
  });
});

it('approves a board for its own day only, and not with a tile spoiled', () => {
  const grid = designer.design('2030-01-07');
  const spoiled = { ...grid, tiles: grid.tiles.map((tile) => (/[AEIOU]/.test(tile) ? 'X' : tile)) };
  expect(designer.approves('2030-01-07', grid)).toBe(true);
  expect(designer.approves('2030-01-14', grid)).toBe(false);
  expect(designer.approves('2030-01-07', spoiled)).toBe(false);
});

it('has long words in whole weeks, each common, defined, uninflected and free of shunned words', async () => {
  const lexicon = await wordData.lexicon('en');
  const { barred } = await wordData.dailyWords();
  const shunned = [...barred, ...longWords, ...(await wordData.rudeWords('en'))].filter(
    (word) => word.length >= 4,
  );
  const unfit = [];
  for (const word of longWords) {
    const base = (await wordData.define(word, 'en', { familyFilter: true }))?.base;
    const bothWays = `${word} ${[...word].reverse().join('')}`;
    const isFit = word.length >= 9 && lexicon.describe(word).common && base === word.toLowerCase();
    if (!isFit || shunned.some((part) => part !== word && bothWays.includes(part))) unfit.push(word);
  }
  expect([unfit, longWords.length % 7]).toEqual([[], 0]);
}, 30_000);
