import type { Lexicon } from '../../core/dictionary/lexicon.ts';
import { DICE, type DiceName } from '../../core/puzzle/dice.ts';
import type { Grid } from '../../core/puzzle/grid.ts';
import { LANGUAGES, type Language } from '../../core/puzzle/languages.ts';
import { createPuzzle, type Puzzle } from '../../core/puzzle/puzzle.ts';
import { createRandom, type LetterWeights, type Random } from '../../core/puzzle/random.ts';
import { DICTIONARY_RULES } from '../../core/puzzle/rules.ts';
import { fillTray } from './board-dice.ts';
import type { Size } from './options.ts';
import { searchForBoard } from './board-search.ts';

export interface BoardRequest {
  /** A named set gives its size, minimum and scoring in any language. */
  readonly dice: DiceName | Size;
  readonly language: Language;
  /** As the dice fall; with a good many common words; or searched for a very high score. */
  readonly quality: 'rolled' | 'rich' | 'packed';
  /** The shortest word, if not the one that goes with the dice. */
  readonly min?: number | null;
  readonly seed: string;
}

export function rollGrid(
  dice: BoardRequest['dice'],
  language: Language,
  weights: LetterWeights,
  random: Random,
): Grid {
  const tray = fillTray(dice, language, weights, random);
  return { height: tray.height, width: tray.width, tiles: tray.dice.map((die) => die()) };
}

export function rollBoard(
  { dice, language, quality, min, seed }: BoardRequest,
  { lexicon, weights }: { lexicon: Lexicon; weights: LetterWeights },
  onProgress?: (fraction: number) => void,
): Puzzle {
  const random = createRandom(seed);
  const set = typeof dice === 'string' ? DICE[dice] : undefined;
  const rules = { ...DICTIONARY_RULES, min: min ?? set?.min ?? DICTIONARY_RULES.min };
  const scoring = set?.scoring ?? 'standard';
  const grid =
    quality === 'rolled'
      ? rollGrid(dice, language, weights, random)
      : searchForBoard(fillTray(dice, language, weights, random), {
          quality,
          lexicon,
          rules,
          scoring,
          random,
          onProgress,
        });
  onProgress?.(1);

  const size = `${grid.height}×${grid.width}`;
  const title = language === 'en' ? (set?.title ?? `${size} board`) : `${LANGUAGES[language].name} ${size}`;
  return createPuzzle({ title, grid, rules, scoring, language });
}
