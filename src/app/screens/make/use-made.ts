import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Target } from '../../../core/puzzle/puzzle.ts';
import { placeTargets } from '../../../core/solver/place-targets.ts';
import type { Made, MakeRequest } from '../../../make/generator/make-puzzle.ts';
import { sizeName } from '../../../make/generator/options.ts';
import type { ListStyle } from '../../../make/print/options.ts';
import { PRINTING, type Sheet } from '../../../make/print/sheet.ts';
import { wordingOf } from '../../../make/print/wording.ts';
import { requestFrom, reworded } from '../../../make/recipes/recipe.ts';
import { isolate } from '../../messages/names.ts';
import { say } from '../../messages/say.ts';
import { useSteady } from '../../parts/use-steady.ts';
import { useActions } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import type { MakeDraft } from '../../shelf/making-kinds.ts';

const TYPING_PAUSE_MS = 250;

export const listWords = (words: readonly string[]): string =>
  new Intl.ListFormat(i18n.locale, { type: 'unit' }).format(words.map(isolate));

function describeResult({ puzzle: { grid }, solution: { answers }, unplaced }: Made): string {
  const [placed, count, size] = [answers.length, answers.length + unplaced.length, sizeName(grid)];
  if (unplaced.length === 0)
    return t`${plural(count, { one: '# word', other: '# words' })} placed in ${size}`;
  return unplaced.every(({ reason }) => reason.code === 'not-chosen')
    ? t`${placed} of ${plural(count, { one: '# word', other: '# words' })} chosen to fill ${size}`
    : t`Only ${placed} of ${plural(count, { one: '# word', other: '# words' })} placed in ${size}`;
}

/** Words that were left out for one reason share one message. */
function describeLeftOut({ unplaced }: Made): string[] {
  const byReason = new Map<string, string[]>();
  for (const { target, reason } of unplaced.filter((word) => word.reason.code !== 'not-chosen')) {
    const why = say(reason);
    byReason.set(why, [...(byReason.get(why) ?? []), target.text]);
  }
  return [...byReason].map(([why, words]) => t`Not placed: ${{ words: listWords(words) }}. ${why}`);
}

/** The puzzle that a draft gives. `sheet` is null while it is being made, or if it has no word. */
export function useMade(
  { recipe, standing }: MakeDraft,
  list: { title: string; targets: readonly Target[] },
  style: ListStyle,
) {
  const { run } = useActions();
  const { targets } = list;
  const request = useSteady(
    useMemo(() => (targets.length > 0 ? requestFrom(recipe, targets) : null), [recipe, targets]),
  );
  const requestText = JSON.stringify(request);
  const kept = standing?.request === requestText ? standing.puzzle : null;
  const job = useTask<Made, MakeRequest>(
    async (asked, options) =>
      kept
        ? { puzzle: kept, solution: placeTargets(kept), unplaced: [], notes: [] }
        : run('make', asked, options),
    request,
    kept ? 0 : TYPING_PAUSE_MS,
  );
  const made = job.output;

  const title = recipe.title.trim() || list.title || wordingOf(recipe)[recipe.kind];
  const description = recipe.description.trim();
  const sheet = useMemo((): Sheet | null => {
    if (!request || !made?.solution.answers.length) return null;
    const { wordsFillGrid, isRiddle } = PRINTING[made.puzzle.kind];
    // A word that did not fit stays in the list, where Print and the check go on naming it.
    const bare = wordsFillGrid ? made.puzzle : { ...made.puzzle, targets: request.targets };
    const hidden = style !== 'words' || isRiddle;
    const wording = { title, description, targets: targets.map((target) => ({ ...target, hidden })) };
    return { puzzle: reworded(bare, wording), solution: made.solution };
  }, [request, made, title, description, targets, style]);

  return {
    sheet,
    job,
    requestText,
    size: made?.puzzle.grid,
    news: made ? describeResult(made) : '',
    leftOut: made ? describeLeftOut(made) : [],
    notes: made?.notes.map(say) ?? [],
  };
}
