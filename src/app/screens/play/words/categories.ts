import type { Category } from '../../../../core/game/round.ts';
import { languageName, diceName } from '../../../messages/names.ts';

/** "Spanish Super 6×6, rich, 4 min". */
export function describeCategory(category: Category): string {
  if (typeof category === 'string') return category;
  const { dice, language, quality, min, clock, list } = category;
  const board = typeof dice === 'string' ? diceName(dice) : `${dice.height}×${dice.width} board`;
  return [
    language === 'en' ? board : `${languageName(language)} ${board}`,
    quality !== 'rolled' && quality,
    min !== null && `${min}+ letters`,
    list,
    clock === 'sprint' ? 'sprint' : `${clock} min`,
  ]
    .filter(Boolean)
    .join(', ');
}
