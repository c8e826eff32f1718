import type { Grid } from '../puzzle/grid.ts';
import type { Language } from '../puzzle/languages.ts';
import { directionBetween, type Path } from '../puzzle/path.ts';
import type { Puzzle, PuzzleKind } from '../puzzle/puzzle.ts';
import { scoreLength } from '../puzzle/scoring.ts';
import type { Answer, Solution } from '../puzzle/solution.ts';
import { countLetters, fold, reverseWord } from '../puzzle/spelling.ts';
import type { PathResult } from './crooked-path.ts';
import { foldGrid, type FoldedGrid } from './folded-grid.ts';
import { mosaicPaths } from './mosaic-paths.ts';
import { straightPaths } from './straight-paths.ts';
import { createWordSearch } from './word-search.ts';

/** How many crooked paths are tried in the hope of one that lies outside every longer target. */
const TRIES_FOR_OWN_PLACE = 50;

/** Paths that must be chosen for all the words together. A word that is given none is placed by itself. */
const PLACE_TOGETHER: Record<PuzzleKind, typeof mosaicPaths> = {
  board: () => null,
  search: () => null,
  mosaic: mosaicPaths,
};

/** Finds a word, preferring a path that passes the test. */
type Placer = (word: string, isOwn: (path: Path) => boolean) => PathResult;

/** Every straight run that spells a folded word. A run that reads the same both ways comes once. */
export function straightPlaces(grid: Grid, word: string, language: Language): Path[] {
  const runs = new Map<string, Path>();
  for (const path of straightPaths(foldGrid(grid, language), word)) {
    if (!runs.has(`${path.at(-1)} ${path[0]}`)) runs.set(`${path[0]} ${path.at(-1)}`, path);
  }
  return [...runs.values()];
}

/** Gives each target a path: if it can, one of its own rather than one inside a longer target. */
export function placeTargets(puzzle: Puzzle): Solution {
  const grid = foldGrid(puzzle.grid, puzzle.language);
  const place = (puzzle.rules.paths === 'straight' ? straightPlacer : crookedPlacer)(grid, puzzle);
  const targets = puzzle.targets.map(({ text }) => ({ word: fold(text, puzzle.language), spelling: text }));
  const words = targets.map(({ word }) => word);
  const fitted = PLACE_TOGETHER[puzzle.kind](grid, words);
  const answers: Answer[] = [];
  const unplaced = new Map<string, PathResult>();

  for (const { word, spelling } of targets.toSorted((a, b) => b.word.length - a.word.length)) {
    const path = word === '' ? 'missing' : (fitted?.get(word) ?? place(word, liesOutside(answers, word)));
    if (typeof path === 'string') {
      unplaced.set(word, path);
    } else {
      const score = scoreLength(countLetters(word), puzzle.scoring);
      answers.push({ word, spelling, score, path, common: true, rude: false });
    }
  }

  return {
    answers: answers.sort((a, b) => (a.word < b.word ? -1 : 1)),
    missing: words.filter((word) => unplaced.get(word) === 'missing'),
    undecided: words.filter((word) => unplaced.get(word) === 'undecided'),
  };
}

/** Tests that a path is no part of an answer that holds the word, read either way. */
function liesOutside(answers: readonly Answer[], word: string): (path: Path) => boolean {
  const reversed = reverseWord(word);
  // Found only when first needed: most words lie in one place, and so have no choice to make.
  let hosts: Answer[] | undefined;
  return (path) => {
    hosts ??= answers.filter((answer) => answer.word.includes(word) || answer.word.includes(reversed));
    return !hosts.some((host) => path.every((cell) => host.path.includes(cell)));
  };
}

function straightPlacer(grid: FoldedGrid, { directions }: Puzzle): Placer {
  function isAllowed([first = 0, second = first]: Path): boolean {
    const direction = directionBetween(grid, first, second);
    return direction === null || directions.includes(direction);
  }
  return (word, isOwn) => {
    const paths = straightPaths(grid, word);
    if (paths.length < 2) return paths[0] ?? 'missing';
    const allowed = paths.filter(isAllowed);
    return allowed.find(isOwn) ?? paths.find(isOwn) ?? allowed[0] ?? paths[0]!;
  };
}

function crookedPlacer(grid: FoldedGrid, { rules }: Puzzle): Placer {
  const search = createWordSearch(grid, rules.revisit);
  return (word, isOwn) => {
    let fallback: Path | undefined;
    let tries = 0;
    const result = search(word, (path) => {
      fallback ??= [...path];
      return isOwn(path) || ++tries === TRIES_FOR_OWN_PLACE;
    });
    return typeof result === 'string' ? (fallback ?? result) : result;
  };
}
