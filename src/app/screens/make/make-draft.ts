// What is typed and chosen in Make, and where it can start from.
import type { Game } from '../../../core/game/game.ts';
import type { Made } from '../../../make/generator/make-puzzle.ts';
import { PLAIN_SHEETS, type ListStyle, type Paper } from '../../../make/print/options.ts';
import { intendedStyle, listStyleOf } from '../../../make/print/sheet.ts';
import { createTarget, type Target } from '../../../core/puzzle/puzzle.ts';
import type { BookDraft } from '../../../make/recipes/book-draft.ts';
import { readSetup, readVersions, type PrintOptions } from '../../../make/recipes/paperwork.ts';
import { blankRecipe, listOf, recipeOf, requestFrom, type Recipe } from '../../../make/recipes/recipe.ts';
import { placeTargets } from '../../../core/solver/place-targets.ts';
import type { Theme } from '../../../make/themes/theme.ts';
import { shownText, tryList } from '../../parts/reading/text.ts';
import { fingerprintOf } from '../../../core/puzzle/file/puzzle-file.ts';

export interface MakeDraft {
  readonly recipe: Recipe;
  readonly options: PrintOptions;
  /** The stored game that it came from, or was last kept as. Its grid stands for as long as the request does. */
  readonly kept: { readonly id: string; readonly request: string; readonly made: Made } | null;
  /** It has been played or printed as it now is, so Make may start afresh. */
  readonly isUsed: boolean;
}

const WORDS_FROM_A_THEME = 16;
const MOSAIC_SIZE = { height: 8, width: 6 };
/** A longer list makes a better mosaic if some of its words are chosen. */
const MOST_MOSAIC_LETTERS = 100;

export const blankDraft = (seed: string, paper: Paper, list = ''): MakeDraft => ({
  recipe: { ...blankRecipe(seed), list: shownText(list) },
  options: { ...PLAIN_SHEETS, paper, grids: 1 },
  kept: null,
  isUsed: false,
});

export function draftOfGame(game: Game, blank: MakeDraft, printedAt?: number): MakeDraft {
  const { id, paperwork } = game;
  const { made, options: latest = blank.options } = readSetup(paperwork?.setup) ?? {};
  const { puzzle = game.puzzle, options = latest } =
    readVersions(paperwork?.printed).find(({ at }) => at === printedAt) ?? {};
  const isAsMade = made?.gave === fingerprintOf(puzzle);
  const recipe = isAsMade ? made.recipe : recipeOf(puzzle, blank.recipe.seed);
  const request = JSON.stringify(
    requestFrom(recipe, tryList(recipe.list, { ...recipe.reading, language: recipe.language }).targets),
  );
  return {
    recipe,
    options: isAsMade ? options : { ...options, list: listStyleOf({ puzzle }, options) },
    kept: { id, request, made: { puzzle, solution: placeTargets(puzzle), unplaced: [], notes: [] } },
    isUsed: false,
  };
}

export function withKind(recipe: Recipe, kind: Recipe['kind'], targets: readonly Target[]): Recipe {
  const letters = targets.reduce((sum, { text }) => sum + text.length, 0);
  return {
    ...recipe,
    kind,
    size: kind === 'mosaic' && letters > MOST_MOSAIC_LETTERS ? MOSAIC_SIZE : 'smallest',
  };
}

export const withTheme = (recipe: Recipe, { title, clue, key, words }: Theme): Recipe => ({
  ...recipe,
  title,
  description: clue,
  ...listOf(
    [key, ...words].map((word) => createTarget(word)),
    'en',
  ),
  language: 'en',
  pick: WORDS_FROM_A_THEME,
  size: recipe.kind === 'mosaic' ? MOSAIC_SIZE : 'smallest',
});

export function usualListStyle({ kind }: Recipe, targets: readonly Target[]): ListStyle {
  if (kind === 'mosaic') return targets.some(({ clue }) => clue) ? 'clues' : 'count';
  return intendedStyle(targets) ?? (targets.some(({ hidden }) => hidden) ? 'clues' : 'words');
}

export const blankBook = ({ recipe: { seed, language }, options }: MakeDraft): BookDraft => ({
  title: '',
  byline: '',
  entries: [],
  typed: '',
  typedTitle: '',
  way: 'medium',
  size: 'smallest',
  language,
  seed,
  options,
});
