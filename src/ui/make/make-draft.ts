// What is typed and chosen in Make, and where it can start from.
import type { Game } from '../../game/game.ts';
import type { Made } from '../../maker/make-puzzle.ts';
import { PLAIN_SHEETS, type ListStyle, type Paper } from '../../pages/options.ts';
import { listStyleOf } from '../../pages/sheet.ts';
import type { Target } from '../../puzzle/puzzle.ts';
import { fingerprintOf, readSetup, type PrintOptions } from '../../recipes/paperwork.ts';
import { blankRecipe, recipeOf, requestFrom, type Recipe } from '../../recipes/recipe.ts';
import { placeTargets } from '../../solver/place-targets.ts';
import type { Theme } from '../../themes/theme.ts';
import { shownText, tryList } from '../reading/text.ts';
import type { BookDraft } from './use-book.ts';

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

export function draftOfGame({ id, puzzle, paperwork }: Game, blank: MakeDraft): MakeDraft {
  const { made, options = blank.options } = readSetup(paperwork?.setup) ?? {};
  const isAsMade = made?.gave === fingerprintOf(puzzle);
  const recipe = isAsMade ? made.recipe : recipeOf(puzzle, blank.recipe.seed);
  const request = JSON.stringify(
    requestFrom(recipe, tryList(recipe.list, { ...recipe.reading, language: recipe.language }).targets),
  );
  return {
    recipe,
    options: isAsMade ? options : { ...options, list: listStyleOf(puzzle, options) },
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
  list: [key, ...words].join('\n'),
  reading: undefined,
  language: 'en',
  pick: WORDS_FROM_A_THEME,
  size: recipe.kind === 'mosaic' ? MOSAIC_SIZE : 'smallest',
});

/** A list that is mostly clued is a list of clues. */
export function usualListStyle({ kind }: Recipe, targets: readonly Target[]): ListStyle {
  const clued = targets.filter(({ clue }) => clue).length;
  if (kind === 'mosaic') return clued > 0 ? 'clues' : 'count';
  return (clued > 0 && clued * 2 >= targets.length) || targets.some(({ hidden }) => hidden)
    ? 'clues'
    : 'words';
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
