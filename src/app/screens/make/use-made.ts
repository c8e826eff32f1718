import { useMemo } from 'react';
import type { Made } from '../../../make/generator/make-puzzle.ts';
import type { ListStyle } from '../../../make/print/options.ts';
import type { Sheet } from '../../../make/print/sheet.ts';
import { wordingOf } from '../../../make/print/wording.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { isMosaic, type Target } from '../../../core/puzzle/puzzle.ts';
import { requestFrom, reworded } from '../../../make/recipes/recipe.ts';
import { useJob } from '../../parts/use-job.ts';
import { useSteady } from '../../parts/use-steady.ts';
import { say } from '../../messages/say.ts';
import type { MakeDraft } from './make-draft.ts';

const TYPING_PAUSE_MS = 250;

function describeResult({ puzzle: { grid }, solution: { answers }, unplaced }: Made): string {
  const words = plural(answers.length + unplaced.length, 'word');
  const size = `${grid.height}×${grid.width}`;
  if (unplaced.length === 0) return `${words} placed in ${size}`;
  return unplaced.every(({ reason }) => reason.code === 'not-chosen')
    ? `${answers.length} of ${words} chosen to fill ${size}`
    : `Only ${answers.length} of ${words} placed in ${size}`;
}

/** Words that were left out for one reason share one message. */
function describeLeftOut({ unplaced }: Made): string[] {
  const byReason = new Map<string, string[]>();
  for (const { target, reason } of unplaced.filter((word) => word.reason.code !== 'not-chosen')) {
    const why = say(reason);
    byReason.set(why, [...(byReason.get(why) ?? []), target.text]);
  }
  return [...byReason].map(([why, words]) => `Not placed: ${words.join(', ')}. ${why}`);
}

/** The puzzle that a draft gives. `sheet` is null while it is being made, or if it has no word. */
export function useMade(
  { recipe, kept }: MakeDraft,
  list: { title: string; targets: readonly Target[] },
  style: ListStyle,
) {
  const { targets } = list;
  const request = useSteady(
    useMemo(() => (targets.length > 0 ? requestFrom(recipe, targets) : null), [recipe, targets]),
  );
  const requestText = JSON.stringify(request);
  const standing = kept?.request === requestText ? kept.made : null;
  const job = useJob('make', standing ? null : request, TYPING_PAUSE_MS);
  const made = standing ?? job.output;

  const title = recipe.title.trim() || list.title || wordingOf(recipe)[recipe.kind];
  const description = recipe.description.trim();
  const sheet = useMemo((): Sheet | null => {
    if (!request || !made?.solution.answers.length) return null;
    // A word that did not fit stays in the list, where Print and the check go on naming it.
    const bare = isMosaic(made.puzzle) ? made.puzzle : { ...made.puzzle, targets: request.targets };
    const hidden = style !== 'words' || isMosaic(bare);
    const wording = { title, description, targets: targets.map((target) => ({ ...target, hidden })) };
    return { puzzle: reworded(bare, wording), solution: made.solution };
  }, [request, made, title, description, targets, style]);

  return {
    sheet,
    result: made,
    job,
    requestText,
    size: made?.puzzle.grid,
    news: made ? describeResult(made) : '',
    leftOut: made ? describeLeftOut(made) : [],
    notes: made?.notes.map(say) ?? [],
  };
}
