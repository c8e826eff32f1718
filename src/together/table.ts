// A game at the table: rounds on one board for everyone, with totals that run to a target.
import { greater } from '../core/game/joining.ts';
import type { Player } from '../core/game/match.ts';
import type { DiceName } from '../core/puzzle/dice.ts';
import type { Language } from '../core/puzzle/languages.ts';
import type { Puzzle } from '../core/puzzle/puzzle.ts';
import type { Solution } from '../core/puzzle/solution.ts';
import { fold } from '../core/puzzle/spelling.ts';
import { scorePlayers, type Judged, type Ruling, type Scores } from './scoring.ts';

/** Lists on paper from a board on the screen, or from real dice; or each traces in turn on the device. */
export const WAYS = ['screen', 'real', 'pass'] as const;
export const STAGES = ['ready', 'timing', 'lists', 'scores'] as const;

export interface TableRules {
  readonly names: readonly string[];
  readonly way: (typeof WAYS)[number];
  readonly dice: DiceName;
  readonly language: Language;
  readonly seconds: number;
  readonly target: number;
}

export interface WordList extends Pick<Player, 'hints' | 'saw'> {
  /** As it was typed. */
  readonly text: string;
}

export interface Table extends TableRules {
  readonly id: string;
  /** For each round that is over, each player's points. */
  readonly past: readonly (readonly number[])[];
  readonly stage: (typeof STAGES)[number];
  /** Null until the real dice have been entered. */
  readonly puzzle: Puzzle | null;
  /** The time of day at which the timer ends, so that a reload loses nothing; and at which it was paused. */
  readonly endsAt: number;
  readonly pausedAt: number | null;
  /** Whose list is being taken. */
  readonly turn: number;
  readonly lists: readonly WordList[];
  readonly rulings: Readonly<Record<string, Ruling>>;
  /** The seat that the scores last showed to have won the game. */
  readonly winner?: number | null;
  /** The real dice, as far as they have been typed. */
  readonly typedBoard?: string | undefined;
}

const COUNTDOWN_MS = 3_000;

const freshRound = ({ way, names }: TableRules, puzzle: Puzzle | null) =>
  ({
    stage: way === 'pass' ? 'lists' : 'ready',
    puzzle,
    endsAt: 0,
    pausedAt: null,
    turn: 0,
    lists: names.map(() => ({ text: '', hints: 0, saw: 'nothing' }) as const),
    rulings: {},
    typedBoard: undefined,
    winner: null,
  }) satisfies Partial<Table>;

/** The rules alone, without the game that was played by them. */
export const rulesOf = ({ names, way, dice, language, seconds, target }: TableRules): TableRules => ({
  names,
  way,
  dice,
  language,
  seconds,
  target,
});

export const createTable = (id: string, rules: TableRules, puzzle: Puzzle | null): Table => ({
  ...rules,
  id,
  past: [],
  ...freshRound(rules, puzzle),
});

export const nextRound = (table: Table, points: readonly number[], puzzle: Puzzle | null): Table => ({
  ...table,
  past: [...table.past, points],
  ...freshRound(table, puzzle),
});

export const startTimer = (table: Table, now: number): Table => ({
  ...table,
  stage: 'timing',
  endsAt: now + COUNTDOWN_MS + table.seconds * 1000,
  pausedAt: null,
});

/** More than the round's length while the countdown runs. */
export const msLeftAt = ({ endsAt, pausedAt }: Table, now: number): number =>
  Math.max(0, endsAt - (pausedAt ?? now));

const isTicking = ({ stage, pausedAt, endsAt }: Table, now: number): boolean =>
  stage === 'timing' && pausedAt === null && now < endsAt;

export const pauseTimer = (table: Table, now: number): Table =>
  isTicking(table, now) ? { ...table, pausedAt: now } : table;

export const resumeTimer = (table: Table, now: number): Table => ({
  ...table,
  endsAt: now + msLeftAt(table, now),
  pausedAt: null,
});

export const withList = (table: Table, seat: number, list: Partial<WordList>): Table => ({
  ...table,
  lists: table.lists.map((old, i) => (i === seat ? { ...old, ...list } : old)),
});

export const passTurn = (table: Table): Table =>
  table.turn + 1 < table.names.length ? { ...table, turn: table.turn + 1 } : { ...table, stage: 'scores' };

/** The folded words of a list, each once, however they are separated or numbered. */
export const wordsWritten = (text: string, language: Language): string[] =>
  [
    ...new Set(
      text.match(/[\p{L}\p{M}]+(?:['’\p{Cf}-][\p{L}\p{M}]+)*/gu)?.map((word) => fold(word, language)),
    ),
  ].filter(Boolean);

/** Padded, so that seats sort as text. */
export const seatId = (seat: number): string => String(seat).padStart(2, '0');

export function scoreTable(table: Table, puzzle: Puzzle, solution: Solution, familyFilter: boolean): Scores {
  const players = table.lists.map(({ text, hints, saw }, seat) => ({
    id: seatId(seat),
    name: table.names[seat] ?? '',
    words: wordsWritten(text, table.language).map((word) => ({ word, at: 0 })),
    hints,
    saw,
  }));
  const answers = solution.answers.filter(({ rude }) => !(rude && familyFilter));
  const terms = { clock: table.seconds, cancel: true, rulings: table.rulings };
  return scorePlayers(puzzle, { ...solution, answers }, players, terms);
}

/** In the order of the seats. */
export const pointsOf = ({ ranking }: Scores): number[] =>
  ranking.toSorted((a, b) => Number(a.player.id) - Number(b.player.id)).map(({ points }) => points);

/** Reverses a verdict, or takes back the ruling that reversed it. */
export function overrule(table: Table, { word, verdict }: Judged): Table {
  const { [word]: standing, ...rulings } = table.rulings;
  if (standing) return { ...table, rulings };
  const ruling = verdict === 'counts' ? 'strike' : verdict === 'shared' ? 'unshare' : 'allow';
  return { ...table, rulings: { ...rulings, [word]: ruling } };
}

export const totalsOf = ({ names, past }: Table, latest: readonly number[] = []): number[] =>
  names.map((_, seat) => [...past, latest].reduce((sum, points) => sum + (points[seat] ?? 0), 0));

/** The seat that has won. A tie at the top, even past the target, calls for another round. */
export function winnerOf(totals: readonly number[], target: number): number | null {
  const best = Math.max(...totals);
  return best >= target && totals.indexOf(best) === totals.lastIndexOf(best) ? totals.indexOf(best) : null;
}

/** Whether `later` holds all that was played and written in `table`. */
function follows(later: Table, table: Table): boolean {
  if (!table.past.every((points, round) => points.join() === later.past[round]?.join())) return false;
  if (later.past.length > table.past.length) return true;
  const written = table.lists.some(({ text }) => text !== '');
  const isSameBoard = table.puzzle?.grid.tiles.join() === later.puzzle?.grid.tiles.join();
  const keepsLists = table.lists.every(({ text }, seat) => later.lists[seat]?.text.startsWith(text));
  const keepsRulings = Object.entries(table.rulings).every(
    ([word, ruling]) => later.rulings[word] === ruling,
  );
  return keepsLists && keepsRulings && (isSameBoard || !written);
}

/** The one that has got further. Null if each has something that the other lacks. */
export function mergeTables(a: Table, b: Table): Table | null {
  if (follows(a, b) && follows(b, a))
    return greater(
      a,
      b,
      ({ stage }) => STAGES.indexOf(stage),
      ({ turn }) => turn,
      ({ puzzle }) => Number(!!puzzle),
    );
  return follows(a, b) ? a : follows(b, a) ? b : null;
}

/** The winner's seat, once the game is over. */
export const championOf = ({ stage, winner }: Table): number | null =>
  stage === 'scores' ? (winner ?? null) : null;
