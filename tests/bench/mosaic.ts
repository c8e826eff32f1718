// The mosaic maker, on every theme and on lists of random words.
import { makePuzzle } from '../../src/make/generator/make-puzzle.ts';
import { makeThemePuzzle } from '../../src/make/themes/theme-puzzle.ts';
import { drawWords, requestOf } from '../make/generator/lists.ts';
import { rudeWords, themes } from '../make/themes/bundled.ts';
import { cpuMilliseconds, median, printTable } from './measure.ts';

const LISTS = 20;

function row(name, works: (() => unknown)[]) {
  const times = works.map(cpuMilliseconds);
  return [name, works.length, median(times).toFixed(0), Math.max(...times).toFixed(0)];
}

const fromLists = (letters) =>
  Array.from({ length: LISTS }, (_, seed) => {
    const request = requestOf(drawWords(`mosaic ${seed}`, { letters }), { kind: 'mosaic', size: 'smallest' });
    return () => makePuzzle(request, rudeWords);
  });

printTable(
  'Making a mosaic',
  ['From', 'Mosaics', 'Median ms', 'Worst ms'],
  [
    row(
      'Each theme, 8×6',
      themes.map((theme) => () => makeThemePuzzle({ theme, way: 'mosaic', seed: 'bench' }, rudeWords)),
    ),
    row('Random words, 48 letters', fromLists(48)),
    row('Random words, 120 letters', fromLists(120)),
  ],
);
