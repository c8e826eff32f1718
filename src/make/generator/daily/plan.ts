import { FIRST_DAY } from '../../../core/puzzle/daily-days.ts';
import { createGrid, type Grid } from '../../../core/puzzle/grid.ts';
import { EMPTY } from '../../../core/puzzle/tile.ts';

/** What a day's board must be. It follows from the date alone, so no day needs to know another's board. */
export interface Plan {
  readonly longWord: string;
  /** Blocked and empty cells. */
  readonly shape: Grid;
  readonly fewestWords: number;
  readonly mostWords: number;
}

const DAY_MS = 86_400_000;
/** The list of long words begins on the Monday before the first day. */
const FIRST_MONDAY = Date.parse(FIRST_DAY) - DAY_MS;

const SQUARE = '.... .... .... ....';

/** From Monday. Each day's shapes take turns, a week each. */
const WEEK = [
  { fewestWords: 20, mostWords: 25, shapes: [SQUARE] },
  { fewestWords: 26, mostWords: 31, shapes: [SQUARE] },
  { fewestWords: 31, mostWords: 36, shapes: [SQUARE] },
  { fewestWords: 35, mostWords: 41, shapes: ['..... ..... ..... .....'] },
  {
    fewestWords: 40,
    mostWords: 46,
    shapes: [
      '#...# ..... ..... ..... #...#',
      '#...# ..... ..#.. ..... #...#',
      '...## ....# ..... #.... ##...',
      '..#.. ..... #...# ..... ..#..',
    ],
  },
  {
    fewestWords: 45,
    mostWords: 52,
    shapes: [
      '..... ..... ..#.. ..... .....',
      '#....# ...... ...... #....# ##..##',
      '..... ..... ..... ..... .....',
      '##..## #....# ...... ...... ..##..',
      '#.... ..... ..#.. ..... ....#',
    ],
  },
  {
    fewestWords: 53,
    mostWords: 60,
    shapes: [
      '##..## #....# ...... ...... #....# ##..##',
      '#....# ...... ..##.. ..##.. ...... #....#',
      '#.##.# ...... ...... ...... #....# ##..##',
      '....## ....## ...... ...... ##.... ##....',
      '..##.. ...... #....# #....# ...... ..##..',
      '###... ##.... #..... .....# ....## ...###',
      '##..## #....# ...... ...... #....# #.##.#',
    ],
  },
] as const;

/** The item for a turn, counted round and round the list in either direction. */
export const inTurn = <T>(items: readonly T[], turn: number): T => items.at(turn % items.length)!;

export const readShape = (rows: string): Grid =>
  createGrid(rows.split(' ').map((row) => [...row].map((cell) => (cell === '.' ? EMPTY : cell))));

export function planDay(date: string, longWords: readonly string[]): Plan {
  const day = (Date.parse(date) - FIRST_MONDAY) / DAY_MS;
  const { shapes, ...counts } = inTurn(WEEK, day);
  const shape = readShape(inTurn<string>(shapes, Math.floor(day / WEEK.length)));
  return { longWord: inTurn(longWords, day), shape, ...counts };
}
