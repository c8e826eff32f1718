// The settings of Make, from which it can make the same puzzle again.
import * as v from 'valibot';
import { DIRECTIONS } from '../../core/puzzle/directions.ts';
import { formatPuzzle } from '../../core/puzzle/file/puzzle-file.ts';
import { formatTargetLines } from '../../core/puzzle/file/target-lines.ts';
import { LANGUAGE_CODES, type Language } from '../../core/puzzle/languages.ts';
import { MAX_MADE_SIDE, MAX_TARGETS } from '../../core/puzzle/limits.ts';
import { createTarget, type Puzzle, type Target } from '../../core/puzzle/puzzle.ts';
import { createRandom, shuffle } from '../../core/puzzle/random.ts';
import { SHAPES } from '../../core/puzzle/shapes.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { readTargets } from '../../read/text/read-targets.ts';
import { areNested } from '../generator/choose-words.ts';
import { asRead, LEVELS, makingOf, requestFor, type MakeRequest } from '../generator/options.ts';

export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const side = wholeNumber(1, MAX_MADE_SIDE);

/** A teacher's corrections to the reading of the list. */
const Reading = v.object({
  roles: v.optional(
    v.record(v.string(), v.optional(v.picklist(['title', 'grid', 'words', 'clue', 'ignored']))),
  ),
  thrownOut: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  skippedLists: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  columns: v.optional(
    v.object({ words: v.union([v.literal('all'), v.number()]), clues: v.nullable(v.number()) }),
  ),
});

export const Recipe = v.object({
  kind: v.picklist(['search', 'mosaic']),
  list: v.string(),
  reading: v.optional(Reading),
  title: v.string(),
  description: v.string(),
  /** How many of the list's words to use, or null for all. */
  pick: v.nullable(wholeNumber(1, MAX_TARGETS)),
  size: v.union([v.literal('smallest'), v.object({ height: side, width: side })]),
  paths: v.picklist(['straight', 'crooked']),
  directions: v.pipe(v.array(v.picklist(DIRECTIONS)), v.nonEmpty()),
  shape: v.picklist(SHAPES),
  message: v.string(),
  language: v.picklist(LANGUAGE_CODES),
  spellOut: v.optional(v.boolean()),
  seed: v.string(),
});
export type Recipe = Readonly<v.InferOutput<typeof Recipe>>;

export const blankRecipe = (seed: string): Recipe => ({
  kind: 'search',
  list: '',
  title: '',
  description: '',
  pick: null,
  size: 'smallest',
  paths: 'straight',
  directions: [...LEVELS.medium],
  shape: 'rectangle',
  message: '',
  language: 'en',
  seed,
});

/** Writes a list that reads back unchanged. Without roles, "Mars" among clues would pass for a heading. */
export function listOf(targets: readonly Target[], language: Language): Pick<Recipe, 'list' | 'reading'> {
  const list = formatTargetLines(targets.map((target) => ({ ...target, hidden: false })));
  const everyLine = Object.fromEntries(targets.map((_, i) => [i + 1, 'words' as const]));
  const isPlain = countRead(list, language) === targets.length;
  return { list, reading: isPlain ? undefined : { roles: everyLine } };
}

function countRead(list: string, language: Language): number {
  try {
    return readTargets(list, undefined, { language }).targets.length;
  } catch {
    return 0;
  }
}

/** For a puzzle that was not made in Make, or has been changed since. */
export function recipeOf(puzzle: Puzzle, seed: string): Recipe {
  const request = requestFor(puzzle, seed, MAX_MADE_SIDE);
  const { title, size, paths, directions, shape, message, language, spellOut } = request;
  return {
    ...{ title, size, paths, shape, message, language, seed },
    kind: makingOf(puzzle).recipeKind,
    ...listOf(puzzle.targets, language),
    description: puzzle.description,
    pick: null,
    ...(spellOut && { spellOut }),
    directions: directions.length > 0 ? [...asRead(directions, puzzle)] : [...DIRECTIONS],
  };
}

/** Picks `count` words, in the list's order. Words that contain one another are a last resort. */
export function pickWords(
  targets: readonly Target[],
  count: number,
  seed: string,
  language: Language,
): readonly Target[] {
  if (count >= targets.length) return targets;
  const order = shuffle(
    createRandom(`pick ${seed}`),
    targets.map(({ text }) => fold(text, language)),
  );
  const apart: string[] = [];
  for (const word of order) {
    if (apart.length < count && !apart.some((other) => areNested(word, other))) apart.push(word);
  }
  const chosen = new Set([...new Set([...apart, ...order])].slice(0, count));
  return targets.filter(({ text }) => chosen.has(fold(text, language)));
}

/** Holds only what the grid depends on, so that rewording a title or a clue makes no new one. */
export function requestFrom(recipe: Recipe, listed: readonly Target[]): MakeRequest {
  const { kind, pick, size, paths, directions, shape, message, language, spellOut, seed } = recipe;
  const chosen = kind === 'search' && pick !== null ? pickWords(listed, pick, seed, language) : listed;
  return {
    ...{ size, paths, shape, language, seed },
    directions: asRead(directions, { targets: listed }),
    ...(spellOut && { spellOut }),
    ...(kind === 'mosaic' && { kind }),
    title: '',
    targets: chosen.map(({ text }) => createTarget(text)),
    message: message.trim(),
  };
}

/** Removes the title, description and clues, which do not affect the grid. */
export const unworded = (puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  title: '',
  description: '',
  targets: puzzle.targets.map(({ text }) => createTarget(text)),
});

/** Puts a title, a description and clues back. */
export function reworded(
  puzzle: Puzzle,
  { title, description, targets }: Pick<Puzzle, 'title' | 'description' | 'targets'>,
): Puzzle {
  const { language } = puzzle;
  const byWord = new Map(targets.map((target) => [fold(target.text, language), target]));
  return {
    ...puzzle,
    title,
    description,
    targets: puzzle.targets.map((target) => byWord.get(fold(target.text, language)) ?? target),
  };
}

/** Whether two puzzles differ in no more than their wording. */
export const sameLayout = (a: Puzzle, b: Puzzle): boolean =>
  formatPuzzle(unworded(a)) === formatPuzzle(unworded(b));
