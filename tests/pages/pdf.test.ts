import { expect, test } from 'vitest';
import { makePdf } from '../../src/pages/pdf.ts';
import { made, readSiteFile, runOf } from './helpers.ts';

const textIn = async (run) => Buffer.from(await makePdf(run, readSiteFile)).toString('latin1');

test('a PDF has its pages at their size, and embeds the fonts for Latin, Greek and Cyrillic', async () => {
  const pdf = await textIn(runOf([made(['żółw', 'θάλασσα', 'ёжик', 'phở'])], { paper: '6x9' }));
  expect(pdf.match(/\/MediaBox \[0 0 432 648\]/g)).toHaveLength(2);
  expect(pdf.match(/\/FontFile2/g)).toHaveLength(2);
  expect(pdf.match(/\/ToUnicode/g)).toHaveLength(2);
});

test('another script is refused, with its letters and a remedy', async () => {
  await expect(textIn(runOf([made(['cat'], { title: 'שלום' })]))).rejects.toThrow(
    /lack ש ל ו ם\. Print gives a PDF/,
  );
});
