// The history of rounds and puzzles. It outlives the games that it came from.
import { hashText } from '../puzzle/random.ts';
import type { Game } from './game.ts';
import { greater, unionBy } from './joining.ts';
import { isSprint } from './round.ts';

export const MEASURES = ['points', 'words', 'seconds'] as const;
export const MODES = ['timed', 'sprint', 'dash', 'board', 'search', 'mosaic'] as const;
export type Mode = (typeof MODES)[number];

export interface Rating {
  /** What `value` and `par` count: the seconds of a finished puzzle, or else how far the player got. */
  readonly measure: (typeof MEASURES)[number];
  readonly value: number;
  readonly par: number;
  readonly stars: number;
}

export interface Played extends Rating {
  readonly key: string;
  readonly game: string;
  readonly at: number;
  readonly date: string;
  readonly mode: Mode;
  readonly title: string;
  readonly words: number;
  readonly bonus: number;
  readonly longest: string;
  readonly rarest: string;
  readonly assisted: boolean;
}

/** A game keeps its id when it gets a fresh grid, and when its round is restarted as relaxed play. */
export const keyOf = ({ id, puzzle, round }: Game): string =>
  `${id} ${hashText(puzzle.grid.tiles.join() + Boolean(round)).toString(36)}`;

export const modeOf = ({ puzzle, round }: Game): Mode =>
  !round?.seconds ? puzzle.kind : isSprint(round) ? 'sprint' : puzzle.scoring === 'dash' ? 'dash' : 'timed';

/** Each game once, the earliest first. Its first finish stands; until then, the furthest that it got. */
export const mergePlayed = (a: readonly Played[], b: readonly Played[] = []): Played[] =>
  unionBy(
    a,
    b,
    ({ key }) => key,
    (x, y) =>
      greater(
        x,
        y,
        ({ measure, words }) => (measure === 'seconds' ? Number.MAX_SAFE_INTEGER : words),
        ({ at }) => -at,
      ),
  ).sort((x, y) => x.at - y.at || (x.key < y.key ? -1 : 1));

/** 1 is par, and more is better, whatever the measure. */
export const shareOfPar = ({ measure, value, par }: Rating): number =>
  measure === 'seconds' ? par / Math.max(1, value) : value / par;

const [FEWEST_FOR_USUAL, MOST_FOR_USUAL] = [3, 10];

/** What the player would usually do here: their median share of par in the unhelped games like it that came before. */
export function usualFor(history: readonly Played[], game: Game, { measure, par }: Rating): number | null {
  const place = history.findIndex(({ key }) => key === keyOf(game));
  const shares = history
    .slice(0, place < 0 ? undefined : place)
    .filter((each) => each.mode === modeOf(game) && each.measure === measure && !each.assisted)
    .slice(-MOST_FOR_USUAL)
    .map(shareOfPar)
    .sort((x, y) => x - y);
  if (shares.length < FEWEST_FOR_USUAL) return null;
  const share = (shares[(shares.length - 1) >> 1]! + shares[shares.length >> 1]!) / 2;
  const step = modeOf(game) === 'dash' ? 100 : 1;
  return step * Math.round((measure === 'seconds' ? par / share : par * share) / step);
}
