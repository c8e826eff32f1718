// Where a draft can start from, and the changes that touch several of its fields at once.
import type { Game } from '../../../core/game/game.ts';
import { fingerprintOf } from '../../../core/puzzle/file/puzzle-file.ts';
import { createTarget, type Target } from '../../../core/puzzle/puzzle.ts';
import type { ListStyle } from '../../../make/print/options.ts';
import { intendedStyle, listStyleOf } from '../../../make/print/sheet.ts';
import { readSetup, readVersions } from '../../../make/recipes/paperwork.ts';
import { listOf, recipeOf, requestFrom, type Recipe } from '../../../make/recipes/recipe.ts';
import type { Theme } from '../../../make/themes/theme.ts';
import { tryList } from '../../parts/reading/text.ts';
import type { MakeDraft } from '../../shelf/making-kinds.ts';
import type { Core } from '../../store/core.ts';
import { plainOptions } from '../../store/drafts.ts';

/** Is given the draft as it is now, which after slow work may be later than the screen that began the work. */
export type ChangeDraft = (change: (draft: MakeDraft) => Partial<MakeDraft>) => void;

const WORDS_FROM_A_THEME = 16;
/** A longer list makes a better mosaic if some of its words are chosen. */
const MOST_MOSAIC_LETTERS = 100;

interface RecipeKind {
  /** The size of the grid for a list that is too long to use whole. */
  readonly sizeForMany: Recipe['size'];
  readonly usualStyle: (targets: readonly Target[]) => ListStyle;
}

export const RECIPE_KINDS: Record<Recipe['kind'], RecipeKind> = {
  search: {
    sizeForMany: 'smallest',
    usualStyle: (targets) =>
      intendedStyle(targets) ?? (targets.some(({ hidden }) => hidden) ? 'clues' : 'words'),
  },
  mosaic: {
    sizeForMany: { height: 8, width: 6 },
    usualStyle: (targets) => (targets.some(({ clue }) => clue) ? 'clues' : 'count'),
  },
};

export const readRecipe = ({ list, reading, language }: Pick<Recipe, 'list' | 'reading' | 'language'>) =>
  tryList(list, { ...reading, language });

/** The game as it is now, or as it was printed at a given time. */
export function draftOfGame(core: Core, game: Game, printedAt?: number): MakeDraft {
  const { made, options: latest = plainOptions(core) } = readSetup(game.paperwork?.setup) ?? {};
  const { puzzle = game.puzzle, options = latest } =
    readVersions(game.paperwork?.printed).find(({ at }) => at === printedAt) ?? {};
  const isAsMade = made?.gave === fingerprintOf(puzzle);
  const recipe = isAsMade ? made.recipe : recipeOf(puzzle, core.platform.newId());
  return {
    recipe,
    options: isAsMade ? options : { ...options, list: listStyleOf({ puzzle }, options) },
    gameId: game.id,
    standing: { request: JSON.stringify(requestFrom(recipe, readRecipe(recipe).targets)), puzzle },
    isUntouched: true,
    isUsed: false,
  };
}

/** The theme's words, with the draft's other choices. */
export const draftOfTheme = (
  { recipe, options }: MakeDraft,
  { title, clue, key, words }: Theme,
): MakeDraft => ({
  recipe: {
    ...recipe,
    title,
    description: clue,
    ...listOf(
      [key, ...words].map((word) => createTarget(word)),
      'en',
    ),
    language: 'en',
    pick: WORDS_FROM_A_THEME,
    size: RECIPE_KINDS[recipe.kind].sizeForMany,
  },
  options,
  isUntouched: true,
  isUsed: false,
});

/** Each kind of puzzle keeps its own size and style of list, to come back to. */
export function withKind(
  { recipe, options, otherKind }: MakeDraft,
  kind: Recipe['kind'],
): Partial<MakeDraft> {
  const letters = readRecipe(recipe).targets.reduce((sum, { text }) => sum + text.length, 0);
  const usualSize = letters > MOST_MOSAIC_LETTERS ? RECIPE_KINDS[kind].sizeForMany : 'smallest';
  return {
    recipe: { ...recipe, kind, size: otherKind?.size ?? usualSize },
    options: { ...options, list: otherKind?.list ?? null },
    otherKind: { size: recipe.size, list: options.list },
  };
}
