import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toolsFor } from '../../src/cli/reader.ts';
import { distance, pointIn } from '../../src/picture/geometry.ts';
import { readList } from '../../src/picture/listed-words.ts';
import { readPicture } from '../../src/picture/read-picture.ts';
import { knownLines } from '../../src/picture/text-lines.ts';
import { createGrid, rowsOf } from '../../src/puzzle/grid.ts';
import { drawPage, drawTiles, hideWords, photograph, render, WORDS, type Print, type Shot } from './draw.ts';

const tools = toolsFor(join(import.meta.dirname, '../../public'));
const read = (pixels) => readPicture(pixels, tools);
const lettersOf = ({ grid }) => rowsOf(grid).map((row) => row.join(''));
const capitals = (words) => words.map((word) => word.toUpperCase()).sort();

const strokes = (['pen', 'pencil', 'loop', 'highlighter'] as const).map((tool, at) => ({
  tool,
  from: [3 * at, 1],
  to: [3 * at + (at === 1 ? 2 : 0), at === 1 ? 3 : 8],
}));

describe('a printed page', () => {
  test.each<[string, Print, Shot?]>([
    ['askew, curled and in shadow', {}, { turn: 8, perspective: 0.25, curl: 0.02, shadow: 0.5, blur: 1 }],
    ['in typewriter type, on its side', { font: 'Courier Prime' }, { turn: 95, blur: 0.7 }],
    ['upside down', { font: 'Comic Neue', bold: true }, { turn: 183, perspective: 0.2 }],
    ['in small letters with serifs', { font: 'Libre Baskerville', small: true }, { turn: -78 }],
    ['marked with pen, pencil and highlighter', { strokes }, { turn: 4, blur: 0.7, shadow: 0.3 }],
    ['in ruled squares, with numbered rows', { ruled: true, numbered: true, bold: true }],
    ['light on dark', { ink: '#eee', paper: '#182030' }],
  ])('%s', async (name, print, shot) => {
    const rows = hideWords(11, 12, name);
    const page = drawPage(rows, { words: WORDS, ...print });
    const reading = await read(shot ? photograph(page, shot) : page);
    expect(lettersOf(reading)).toEqual(rows);
    expect(capitals(reading.words)).toEqual(capitals(WORDS));
    expect(reading.caution).toBeNull();
  });

  test('keeps the tilde of Ñ, and says where each cell is', async () => {
    const words = ['NIÑO', 'ESPAÑA', 'MAÑANA'];
    const rows = hideWords(8, 8, 'tilde', words);
    const reading = await read(drawPage(rows, { words }));
    expect(lettersOf(reading)).toEqual(rows);
    expect(capitals(reading.words)).toEqual(capitals(words));
    expect(distance(pointIn(reading.places[0], 2, 1), { x: 180, y: 192 })).toBeLessThan(6);
  });

  test('reads a letter that a marker on a screen has half faded', async () => {
    const rows = ['BRDQ', 'OBAD', 'DSBN', 'RODB'];
    const letters = rows.flatMap((row, y) =>
      [...row].map((letter, x) => `<text x="${60 + 60 * x}" y="${72 + 60 * y}">${letter}</text>`),
    );
    const marker = '<rect x="62" y="40" width="150" height="40" fill="#fff200" opacity="0.8"/>';
    const page = `<g font-family="Arimo" font-size="34" text-anchor="middle">${letters.join('')}</g>${marker}`;
    expect(lettersOf(await read(render(300, 300, page, '#fff')))).toEqual(rows);
  });

  test('blocks the corners of a shaped grid', async () => {
    const rows = hideWords(11, 11, 'diamond').map((row, y) =>
      [...row].map((letter, x) => (Math.abs(x - 5) + Math.abs(y - 5) > 5 ? '#' : letter)).join(''),
    );
    expect(lettersOf(await read(drawPage(rows)))).toEqual(rows);
  });

  test('says that a blurred picture is unsure', async () => {
    const reading = await read(photograph(drawPage(hideWords(9, 9, 'blur')), { blur: 3 }));
    expect(reading.caution).toBe('blurred');
    expect(reading.doubtful.length).toBeGreaterThan(8);
  });

  test('says when the letters are of another script', async () => {
    const rows = hideWords(9, 9, 'ru').map((row) =>
      row.replace(/./g, (letter) => 'АБВГДЕЖЗИКЛМНОПРСТУФЦЧШЫЮЯ'[letter.charCodeAt(0) - 65]),
    );
    expect((await read(drawPage(rows))).caution).toBe('script');
  });

  test.each(['Arimo', 'Courier Prime'])('finds no grid in prose set in %s', async (font) => {
    const prose =
      'the quick brown fox jumps over a lazy dog while seven wizards box and rest under an old elm';
    const lines = Array.from(
      { length: 14 },
      (_, at) =>
        `<text x="20" y="${30 + 27 * at}" font-size="22" font-family="${font}">${prose.slice(2 * at, 2 * at + 55)}</text>`,
    );
    await expect(read(render(800, 420, lines.join('')))).rejects.toThrow('No grid of letters');
  });
});

describe('tiles', () => {
  const tiles = ['T E Qu N', 'A Z S O', 'M I # E', 'L E R D'].map((row) => row.split(' '));
  const rows = tiles.map((row) => row.join('').toUpperCase());

  test("a game's screenshot is read without its scores", async () => {
    const reading = await read(drawTiles(tiles, { face: '#101828', ink: '#fff' }));
    expect(lettersOf(reading)).toEqual(rows);
    expect(reading.caution).toBeNull();
  });

  test('dice are read whichever way each lies, and a missing one is marked', async () => {
    const reading = await read(
      photograph(drawTiles(tiles, { seed: 'tray' }), { turn: 9, perspective: 0.15, blur: 0.7 }),
    );
    expect(lettersOf(reading)).toEqual(rows);
    expect(reading.caution).toBe('dice');
    expect(reading.doubtful).toContain(10);
  });
});

describe('the list as evidence', () => {
  const grid = createGrid(['OTTERX', 'BADCER', 'WEASEL', 'XXMOLE'].map((row) => [...row]));
  const listWith = (sure: boolean, list = 'OTTER\nBADGER\nWEASEL\nMOLE') => {
    const cells = grid.tiles.map((tile, cell) => ({
      tile,
      chances: new Map([[tile, cell === 9 && !sure ? 0.6 : 1]]),
      sure: cell !== 9 || sure,
      seen: [],
    }));
    return readList(grid, cells, knownLines(list));
  };

  test('settles an unsure cell', () =>
    expect(listWith(false).cells[9]).toMatchObject({ tile: 'G', sure: true }));

  test('only marks a sure one, and keeps the word as printed', () => {
    const { cells, words } = listWith(true);
    expect(cells[9]).toMatchObject({ tile: 'C', sure: false });
    expect(words).toContain('BADGER');
  });

  test('names an entry that the grid does not spell', () =>
    expect(listWith(true, 'OTTER\nPUFFIN\nWEASEL').unplaced).toEqual(['PUFFIN']));
});
