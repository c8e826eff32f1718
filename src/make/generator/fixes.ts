import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { columnOf, rowOf, tileAt, type Cell, type Grid } from '../../core/puzzle/grid.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { inGridLetters, letteringOf, tilesOf } from '../../core/puzzle/lettering.ts';
import { note, type Note } from '../../core/puzzle/note.ts';
import type { Path } from '../../core/puzzle/path.ts';
import { withKind, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { createRandom, type LetterWeights } from '../../core/puzzle/random.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { BLOCKED, EMPTY, type Tile } from '../../core/puzzle/tile.ts';
import { Draft } from './draft.ts';
import { touchesOppositeSides, type Fault } from './faults.ts';
import { fillerFor } from './fill.ts';
import { directionOf, liesWithin } from './line-runs.ts';
import type { Lookout } from './lookout.ts';
import { cellsForMessage, messageCells, messageTiles } from './message.ts';
import { makeMosaic } from './mosaic/make-mosaic.ts';
import { requestFor } from './options.ts';
import { spotFinder, type FindSpots } from './spots.ts';

export interface Fix {
  readonly label: Note;
  readonly puzzle: Puzzle;
}

const TRIES = 6;
/** Few, because the check runs on every edit. */
const MOSAIC_ATTEMPTS = 2;

export const placeOf = (grid: Grid, [cell = 0]: Path): Note =>
  note('make-place', rowOf(grid, cell) + 1, columnOf(grid, cell) + 1);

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

  /** Prefers the spot that changes fewest letters, so a mistyped word is corrected in place. */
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
      yield { label: note('fix-put-in', placeOf(grid, best.path)), puzzle: write(best.path, entry) };
    }
  }

  function* breakRuns(paths: readonly Path[]): Iterable<Fix> {
    const choices = paths
      .map((path) => path.filter((cell) => filler.has(cell)))
      .filter(({ length }) => length > 0);
    for (let i = 0; i < TRIES && choices.length > 0; i++) {
      const cells = [...new Set(choices.flatMap((choice) => choice[(i + 1) % choice.length] ?? []))];
      yield { label: note('fix-change-letters', cells.length, placeOf(grid, cells)), puzzle: refill(cells) };
    }
  }

  return function* ({ kind, word, paths }) {
    if (kind === 'missing') yield* placeWord(word);
    if (kind === 'repeated' || kind === 'rude') yield* breakRuns(paths);
    if (kind === 'empty')
      for (let i = 0; i < TRIES; i++) yield { label: note('fix-fill'), puzzle: refill([]) };
    if (kind === 'direction') {
      const added = directionOf(grid, paths[0] ?? []);
      const allowed = DIRECTIONS.filter((way) => way === added || directions.includes(way));
      yield { label: note('fix-allow-direction'), puzzle: { ...puzzle, directions: allowed } };
    }
    if (kind === 'message') {
      const letters = messageTiles(puzzle);
      yield { label: note('fix-write-message'), puzzle: write(leftover.slice(0, letters.length), letters) };
    }
  };
}

/** Removes the missing word or message. No cell changes, so this needs no test. `words` are folded. */
export function lastResort(puzzle: Puzzle, words: readonly string[], { kind, word }: Fault): Fix | undefined {
  if (kind === 'message') return { label: note('fix-remove-message'), puzzle: { ...puzzle, message: '' } };
  if (kind !== 'missing' && kind !== 'undecided') return undefined;
  const targets = puzzle.targets.toSpliced(words.indexOf(word), 1);
  return { label: note('fix-remove-word'), puzzle: withKind({ ...puzzle, targets }) };
}

/** Like `fixProposer`. A mosaic has no spare letter to change, so most faults call for a new grid. */
export function mosaicFixProposer(
  puzzle: Puzzle,
  { answers, missing }: Solution,
  rudeWords: readonly string[],
): (fault: Fault) => Iterable<Fix> {
  const { grid, targets, language } = puzzle;
  let laidAgain: Fix[] | undefined;

  function layAgain(): Fix[] {
    try {
      const made = makeMosaic(requestFor(puzzle, grid.tiles.join()), rudeWords, {
        attempts: MOSAIC_ATTEMPTS,
      });
      return [
        { label: note('fix-lay-again'), puzzle: { ...puzzle, grid: made.grid, targets: made.targets } },
      ];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  function block(cells: Path): Fix {
    const tiles = grid.tiles.map((tile, cell) => (cells.includes(cell) ? BLOCKED : tile));
    return { label: note('fix-block', cells.length), puzzle: { ...puzzle, grid: { ...grid, tiles } } };
  }

  return function* ({ kind, paths: [cells = []] }) {
    // While a word is missing, the unused cells may be that word with a typing mistake.
    if ((kind === 'spare' || kind === 'empty') && missing.length === 0) yield block(cells);
    const across = answers.find(({ path }) => kind === 'key' && touchesOppositeSides(grid, path));
    const key = targets.find(({ text }) => fold(text, language) === across?.word);
    if (key) {
      const reordered = [key, ...targets.filter((target) => target !== key)];
      yield { label: note('fix-key-word', key.text), puzzle: { ...puzzle, targets: reordered } };
    }
    yield* (laidAgain ??= layAgain());
  };
}
