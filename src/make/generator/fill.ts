import { tileAt, type Cell } from '../../core/puzzle/grid.ts';
import { inGridLetters, letteringOf } from '../../core/puzzle/lettering.ts';
import { hasTargets, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { pickWeighted, type LetterWeights, type Random } from '../../core/puzzle/random.ts';
import type { Solution } from '../../core/puzzle/solution.ts';
import { BLOCKED, EMPTY } from '../../core/puzzle/tile.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { alphabetOf, type Alphabet } from './alphabet.ts';
import { Draft, entryOf, messageWordPaths } from './draft.ts';
import { Effort } from './effort.ts';
import { Lookout } from './lookout.ts';
import { cellsForMessage, spelledMessage } from './message.ts';

/** Fills each empty cell with a letter that completes no target and no rude word, or else blocks it. */
export function fillDraft(draft: Draft, { weights, reserve }: Alphabet, random: Random): void {
  function fillCell(cell: Cell): boolean {
    let untried = weights;
    for (let left = Object.keys(weights).length; left > 0; left--) {
      const letter = pickWeighted(random, untried);
      if (draft.tryWrite(cell, letter)) return true;
      const { [letter]: _, ...others } = untried;
      untried = others;
    }
    return reserve.some((letter) => draft.tryWrite(cell, letter));
  }
  for (const cell of draft.emptyCells()) if (!fillCell(cell)) draft.grid.tiles[cell] = BLOCKED;
}

/** `weights` serve a grid without targets; one with targets is filled from their letters. */
export function fillEmptyCells(
  puzzle: Puzzle,
  rudeWords: readonly string[],
  weights: LetterWeights,
  random: Random,
): Puzzle {
  const solution = placeTargets(puzzle);
  return fillerFor(puzzle, solution, lookoutFor(puzzle, solution, rudeWords), weights, random)([]);
}

export function lookoutFor(puzzle: Puzzle, solution: Solution, rudeWords: readonly string[]): Lookout {
  // Tracing crooked words is costly, and one that is missing does no harm by turning up.
  const watched =
    puzzle.rules.paths === 'crooked'
      ? solution.answers.map(({ spelling }) => spelling)
      : puzzle.targets.map(({ text }) => text);
  return new Lookout(watched, rudeWords, puzzle, new Effort());
}

/** Returns a function that gives new filler to some cells or, given none, to those that are empty. */
export function fillerFor(
  puzzle: Puzzle,
  solution: Solution,
  lookout: Lookout,
  weights: LetterWeights,
  random: Random,
): (cells: readonly Cell[]) => Puzzle {
  const { grid } = puzzle;
  const [lettering, message] = [letteringOf(puzzle), spelledMessage(puzzle)];
  const alphabet = hasTargets(puzzle)
    ? alphabetOf(puzzle.targets.map(({ text }) => inGridLetters(text, lettering)))
    : { weights, reserve: [] };
  const messageLetters = hasTargets(puzzle) ? entryOf(message) : [];
  const messagePath = cellsForMessage(puzzle, solution).slice(0, messageLetters.length);

  return (cells) => {
    const isOpen = (cell: Cell): boolean =>
      cells.length > 0 ? cells.includes(cell) : tileAt(grid, cell) === EMPTY;
    const tiles = grid.tiles.map((tile, cell) => (isOpen(cell) ? EMPTY : tile || BLOCKED));
    const draft = new Draft({ ...grid, tiles }, lookout);
    draft.messageWords = messageWordPaths(message, messagePath);
    messagePath.forEach((cell, i) => isOpen(cell) && draft.tryWrite(cell, messageLetters[i] ?? EMPTY));
    fillDraft(draft, alphabet, random);
    const filled = grid.tiles.map((tile, cell) => (isOpen(cell) ? tileAt(draft.grid, cell) : tile));
    return { ...puzzle, grid: { ...grid, tiles: filled } };
  };
}
