// Writes the backup of someone who has played four dailies a day for years, and has made books and taken photographs.
import { randomBytes } from 'node:crypto';
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { addDays, calendarDate } from '../../src/core/game/calendar.ts';
import { DAILY_KINDS, dailyId, NO_RESULT } from '../../src/core/game/daily.ts';
import { createGame, wordsOf } from '../../src/core/game/game.ts';
import { formatPuzzle } from '../../src/core/puzzle/file/puzzle-file.ts';
import { createGrid } from '../../src/core/puzzle/grid.ts';
import { createPuzzle, createTarget } from '../../src/core/puzzle/puzzle.ts';
import { rolledRows } from './rolled-rows.ts';

const PHOTOGRAPH_BYTES = 3e6;
const PUZZLES_IN_A_BOOK = 30;
const UNFINISHED_EVERY = 10;
const SHAPES = {
  mini: { side: 3, words: 6 },
  board: { side: 4, words: 30 },
  search: { side: 12, words: 12 },
  mosaic: { side: 7, words: 7 },
};

/** Its words are runs of letters along a path that snakes through the grid. They take the room that real ones do. */
function dailyGame(date: string, kind: keyof typeof SHAPES) {
  const { side, words } = SHAPES[kind];
  const grid = createGrid(rolledRows(side, `${date} ${kind}`));
  const snake = grid.tiles.map((_, i) => (Math.floor(i / side) % 2 ? i + side - 1 - 2 * (i % side) : i));
  const runs = Array.from({ length: words }, (_, i) => {
    const path = snake.slice(i % 10, (i % 10) + 4 + Math.floor(i / 10));
    return { word: path.map((cell) => grid.tiles[cell]).join(''), path, at: i * 9_000 };
  });
  const found = [...wordsOf(runs)].map((word) => runs.find((run) => run.word === word)!);
  const targets = kind === 'board' || kind === 'mini' ? [] : found.map(({ word }) => createTarget(word));
  const puzzle = createPuzzle({
    grid,
    targets,
    rules: { paths: 'crooked' },
    title: `Daily ${kind}, ${date}`,
  });
  return { ...createGame(dailyId(date, kind), 'daily', puzzle), found, puzzle: formatPuzzle(puzzle) };
}

export function writeBackup(path: string, { days, books, photographs }: Record<string, number>): void {
  const file = openSync(path, 'w');
  let separator = '\n';
  function write(kind: string, id: string, value: unknown, savedAt = Date.now()): void {
    writeSync(
      file,
      separator + JSON.stringify({ kind, id, version: 3, savedAt, changes: { bench: 1 }, value }),
    );
    separator = ',\n';
  }
  writeSync(file, '{"format":"wordtrail-backup","version":3,"records":[');

  const today = calendarDate(Date.now(), -new Date().getTimezoneOffset());
  const months: Record<string, Record<string, unknown>> = {};
  for (let ago = days; ago > 0; ago--) {
    const date = addDays(today, -ago);
    for (const kind of DAILY_KINDS) {
      const game = dailyGame(date, kind);
      const count = {
        found: game.found.length,
        total: game.found.length + Number(ago % UNFINISHED_EVERY === 0),
      };
      write('game', game.id, { game, count, wordedAt: 0 }, Date.parse(date));
      (months[date.slice(0, 7)] ??= {})[game.id] = {
        ...NO_RESULT,
        ...count,
        longest: 'caution',
        rarest: 'chaos',
      };
    }
  }
  for (const [month, results] of Object.entries(months)) write('results', month, results);
  write('records', 'only', {
    bests: [],
    streaks: [[addDays(today, -days), addDays(today, -1)]],
    finished: [],
  });

  const book = JSON.parse(readFileSync('tests/fixtures/book-v2.json', 'utf8'));
  const entries = Array.from({ length: PUZZLES_IN_A_BOOK }, (_, i) => ({
    id: `entry${i}`,
    source: dailyGame(addDays(today, i), 'search').puzzle,
  }));
  for (let i = 0; i < books; i++) write('book', `book${i}`, { ...book, title: `Book ${i}`, entries });
  for (let i = 0; i < photographs; i++) {
    write('picture', `photo${i}`, {
      name: `Page ${i}.jpg`,
      fileId: `photo${i}`,
      view: {},
      mends: {},
      asked: '',
    });
    write('file', `photo${i}`, randomBytes(PHOTOGRAPH_BYTES).toString('base64'));
  }
  writeSync(file, '\n]}\n');
  closeSync(file);
}
