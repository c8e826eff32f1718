import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { describePlace, tileAt, type Cell } from '../../core/puzzle/grid.ts';
import { inGridLetters, letteringOf, tilesOf } from '../../core/puzzle/lettering.ts';
import type { Path } from '../../core/puzzle/path.ts';
import { plural } from '../../core/puzzle/plural.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { createRandom, type LetterWeights } from '../../core/puzzle/random.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { BLOCKED, EMPTY, type Tile } from '../../core/puzzle/tile.ts';
import { Draft } from './draft.ts';
import { directionOf, type Fault } from './faults.ts';
import { fillerFor } from './fill.ts';
import { liesWithin } from './line-runs.ts';
import type { Lookout } from './lookout.ts';
import { cellsForMessage, messageCells, messageTiles } from './message.ts';
import { spotFinder, type FindSpots } from './spots.ts';

export interface Fix {
  readonly label: string;
  readonly puzzle: Puzzle;
}

const TRIES = 6;

/** Returns a function that proposes edits for a fault, best first. The caller must test each one. */
export function fixProposer(
  puzzle: Puzzle,
  solution: Solution,
  lookout: Lookout,
  weights: LetterWeights,
): (fault: Fault) => Iterable<Fix> {
  const { grid, rules, directions } = puzzle;
  const random = createRandom(grid.tiles.join());
  const refill = fillerFor(puzzle, solution, lookout, weights, random);
  const leftover = cellsForMessage(puzzle, solution);
  const message = new Set(messageCells(puzzle, solution));
  const filler = new Set(leftover.filter((cell) => !message.has(cell)));
  let findSpots: FindSpots | undefined;

  function write(cells: Path, letters: readonly Tile[]): Puzzle {
    const tiles = [...grid.tiles];
    cells.forEach(
      (cell, i) =>
        inGridLetters(tileAt(grid, cell), puzzle) !== letters[i] && (tiles[cell] = letters[i] ?? EMPTY),
    );
    return { ...puzzle, grid: { ...grid, tiles } };
  }

  /** The grid with only its targets in it. */
  function bareDraft(): Draft {
    const tiles = grid.tiles.map((tile, cell) =>
      filler.has(cell) ? EMPTY : message.has(cell) ? BLOCKED : tile,
    );
    const draft = new Draft({ ...grid, tiles }, lookout);
    for (const { path } of solution.answers)
      draft.place(
        path.map((cell) => tileAt(draft.grid, cell)),
        path,
      );
    return draft;
  }

  /** A word that is nearly there, with one letter mistyped, is mended where it lies. */
  function* placeWord(word: string): Iterable<Fix> {
    const text = puzzle.targets.find((target) => fold(target.text, puzzle.language) === word)?.text;
    const entry = tilesOf(text ?? word, letteringOf(puzzle));
    findSpots ??= spotFinder(bareDraft(), rules.paths, directions, random);
    const changeAt = (cell: Cell, i: number): number =>
      tileAt(grid, cell) === entry[i] ? 0 : tileAt(grid, cell) === EMPTY ? 0.5 : 1;
    const spots = findSpots(entry).map((path) => ({
      path,
      changes: path.reduce((sum, cell, i) => sum + changeAt(cell, i), random() / 2),
    }));
    for (let tries = Math.min(TRIES, spots.length); tries > 0; tries--) {
      const best = spots.reduce((a, b) => (b.changes < a.changes ? b : a));
      best.changes = Infinity;
      if (solution.answers.some(({ path }) => liesWithin(path, best.path))) continue;
      yield {
        label: `Put it in at ${describePlace(grid, best.path[0] ?? 0)}`,
        puzzle: write(best.path, entry),
      };
    }
  }

  function* breakRuns(paths: readonly Path[]): Iterable<Fix> {
    const choices = paths
      .map((path) => path.filter((cell) => filler.has(cell)))
      .filter(({ length }) => length > 0);
    for (let i = 0; i < TRIES && choices.length > 0; i++) {
      const cells = [...new Set(choices.flatMap((choice) => choice[(i + 1) % choice.length] ?? []))];
      const label =
        cells.length === 1
          ? `Change the letter at ${describePlace(grid, cells[0] ?? 0)}`
          : `Change ${plural(cells.length, 'spare letter')}`;
      yield { label, puzzle: refill(cells) };
    }
  }

  return function* ({ kind, word, paths }) {
    if (kind === 'missing') yield* placeWord(word);
    if (kind === 'repeated' || kind === 'rude') yield* breakRuns(paths);
    if (kind === 'empty')
      for (let i = 0; i < TRIES; i++) yield { label: 'Fill with letters', puzzle: refill([]) };
    if (kind === 'direction') {
      const added = directionOf(puzzle, paths[0] ?? []);
      const allowed = DIRECTIONS.filter((way) => way === added || directions.includes(way));
      yield { label: 'Allow that direction', puzzle: { ...puzzle, directions: allowed } };
    }
    if (kind === 'message') {
      const letters = messageTiles(puzzle);
      yield { label: 'Write the message in', puzzle: write(leftover.slice(0, letters.length), letters) };
    }
  };
}

/**
 * Gives up what is not in the grid. That changes no cell and no word's place, so it needs no test.
 * `words` are the puzzle's targets, folded.
 */
export function lastResort(puzzle: Puzzle, words: readonly string[], { kind, word }: Fault): Fix | undefined {
  if (kind === 'message') return { label: 'Remove the message', puzzle: { ...puzzle, message: '' } };
  if (kind !== 'missing' && kind !== 'undecided') return undefined;
  const targets = puzzle.targets.toSpliced(words.indexOf(word), 1);
  return { label: 'Remove it from the list', puzzle: { ...puzzle, targets } };
}
