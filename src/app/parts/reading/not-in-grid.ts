import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { isolate } from '../../messages/names.ts';

const MOST_NAMED = 60;

/** Names the targets that the solver found missing, as they were typed. Empty if there are none. */
export function describeMissing(
  { rules, targets, language }: Puzzle,
  missing: readonly string[] = [],
): string {
  const lacking = targets.map(({ text }) => text).filter((text) => missing.includes(fold(text, language)));
  if (lacking.length === 0) return '';
  const named = [...lacking.slice(0, MOST_NAMED).map(isolate), ...(lacking.length > MOST_NAMED ? ['…'] : [])];
  const words = new Intl.ListFormat(i18n.locale, { style: 'narrow' }).format(named);
  return rules.paths === 'straight'
    ? t`Not in the grid in a straight line: ${words}`
    : t`Not in the grid: ${words}`;
}
