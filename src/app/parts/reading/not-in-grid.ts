import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';

const MOST_NAMED = 60;

/** Names the targets that the solver found missing, as they were typed. Empty if there are none. */
export function describeMissing(
  { rules, targets, language }: Puzzle,
  missing: readonly string[] = [],
): string {
  const lacking = targets.map(({ text }) => text).filter((text) => missing.includes(fold(text, language)));
  const named = lacking.slice(0, MOST_NAMED).join(', ') + (lacking.length > MOST_NAMED ? '…' : '');
  return named && `Not in the grid along ${rules.paths} paths: ${named}`;
}
