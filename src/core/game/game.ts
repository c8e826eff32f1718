import type { Path } from '../puzzle/path.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { hasLetters } from '../puzzle/tile.ts';
import { hasPlayed, type Match } from './match.ts';
import type { HintStep } from './hints.ts';
import { isUnderway, type Round } from './round.ts';

export interface Found {
  /** Folded. */
  readonly word: string;
  /** From the word's first letter to its last, whichever way it was traced. */
  readonly path: Path;
  /** The game's `playedMs` when it was submitted. */
  readonly at: number;
  /** Solve or a hint had already given it away. */
  readonly revealed?: true;
  /** Submitted before the dictionary arrived, and not yet judged. */
  readonly waiting?: true;
  /** A dictionary word in a mosaic, which only earns hints. */
  readonly spare?: true;
  /** Found with a dictionary that has since been replaced, so it counts even if today's lacks it. */
  readonly kept?: true;
}

/** None of this is ever undone. */
export interface Help {
  /** Whether a result must be marked as helped. */
  readonly assisted: boolean;
  /** Whether Solve has shown every word. */
  readonly solved: boolean;
  /** The words that hints have spelled out. */
  readonly shown: readonly string[];
  /** For each hint, the game's `playedMs` when it was taken. */
  readonly hints: readonly number[];
  /** A hint that was earned, so that a reload does not waste it. */
  readonly earned?: { readonly word: string; readonly step: HintStep };
}

export const NO_HELP: Help = { assisted: false, solved: false, shown: [], hints: [] };

export const ORIGINS = ['rolled', 'own', 'bundled', 'daily', 'shared'] as const;
export type Origin = (typeof ORIGINS)[number];

/** How a puzzle was made and printed. Each text is JSON, which `recipes/paperwork.ts` checks when it is needed. */
export interface Paperwork {
  /** Its recipe and print options. */
  readonly setup: string;
  /** Each version that was printed. None is ever taken away. */
  readonly printed: readonly string[];
}

/** A puzzle and a player's progress in it. */
export interface Game {
  readonly id: string;
  readonly origin: Origin;
  readonly puzzle: Puzzle;
  /** In the order found. */
  readonly found: readonly Found[];
  /** How many words were offered that are not answers. */
  readonly misses: number;
  readonly help: Help;
  /** Time spent on the board. A round runs on this clock. */
  readonly playedMs: number;
  readonly round: Round | null;
  readonly match?: Match;
  readonly paperwork?: Paperwork | undefined;
}

/** Progress when last seen, so that a list of games need not solve them all. */
export interface Tally {
  readonly found: number;
  readonly total: number;
}

export interface SavedGame {
  readonly game: Game;
  readonly tally: Tally | null;
  /** Words that were found and taken back, so that another tab does not restore them. */
  readonly undone: readonly string[];
  /** Counts edits of the puzzle, so that a copy that lags behind cannot take one back. */
  readonly revision: number;
  readonly savedAt: number;
}

export const createGame = (id: string, origin: Origin, puzzle: Puzzle, round: Round | null = null): Game => ({
  id,
  origin,
  puzzle,
  found: [],
  misses: 0,
  help: NO_HELP,
  playedMs: 0,
  round,
});

/** The board has been seen, so it cannot be raced afresh, and help with it still counts. */
export const restartGame = ({
  id,
  origin,
  puzzle,
  help,
  paperwork,
  match,
  playedMs,
  misses,
}: Game): Game => ({
  // Restarting is no wish to be rid of a board, which is what becomes of an untouched roll.
  ...createGame(id, origin === 'rolled' ? 'own' : origin, puzzle),
  help: origin === 'daily' || (match && !hasPlayed(match)) ? help : { ...NO_HELP, assisted: help.assisted },
  paperwork,
  match,
  // A daily's result is sent to friends, so a second go does not improve it.
  ...(origin === 'daily' && !match && { playedMs, misses }),
});

/** Its round is still to be played, or to be finished. Until then its board is seen only against the clock. */
export const isLiveMatch = ({ match, round }: Game): boolean => match !== undefined && isUnderway(round);

/** A challenge that has not been accepted. */
export const awaitsStart = ({ match }: Game): boolean => match?.name === '';

const isBlank = ({ grid, targets, title }: Puzzle): boolean =>
  title === '' && targets.length === 0 && !grid.tiles.some(hasLetters);

/** Nothing of the player's would go with it. */
export const isDisposable = ({ origin, found, help, puzzle, paperwork }: Game): boolean =>
  found.length === 0 &&
  !paperwork?.printed.length &&
  (origin === 'rolled' || origin === 'bundled' || (origin === 'daily' && !help.assisted) || isBlank(puzzle));

/** The puzzle is someone else's, so an edit goes to a copy. */
export const isBorrowed = ({ origin }: Game): boolean => origin !== 'own' && origin !== 'rolled';

export const titleOf = ({ title }: Puzzle): string => title.trim() || 'Untitled puzzle';

export const wordsOf = (found: readonly { word: string }[]): Set<string> =>
  new Set(found.map(({ word }) => word));

/** Against others, a word that was revealed first scores nothing. */
export const worthIn = (
  { match }: Game,
  { score, revealed }: Pick<Found, 'revealed'> & { score: number },
): number => (match && revealed ? 0 : score);
