import { plural, t } from '@lingui/core/macro';
import { awaitsStart } from '../../../core/game/game.ts';
import { isEmpty } from '../../../core/game/trace.ts';
import type { Puzzle, PuzzleKind } from '../../../core/puzzle/puzzle.ts';
import { onDemand } from '../../parts/on-demand.tsx';
import { useGame } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { selectPaused, selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { StatusLine, useNotice, useSentences } from './StatusLine.tsx';
import { WordSoFar } from './WordSoFar.tsx';

export const HintLine = onDemand(() => import('./HintLine.tsx'));

const HOW_TO_PLAY: Record<PuzzleKind, (puzzle: Puzzle) => string> = {
  board: ({ rules: { min, paths, revisit } }) =>
    paths === 'straight'
      ? t`Drag along a word, or pick its first letter and then its last.`
      : revisit
        ? t`Join touching letters into words of ${min} or more. You may return to a letter.`
        : t`Join touching letters into words of ${min} or more. Drag, or pick them one by one.`,
  search: ({ rules }) =>
    rules.paths === 'straight'
      ? t`Drag along a word, or pick its first letter and then its last.`
      : t`Drag through touching letters. The words may bend.`,
  mosaic: () => t`Fill the board with theme words. They may bend.`,
};

/** What the line says when nothing has just happened. */
function selectIdleText(state: State, briefing?: string | null): string {
  const { game, goal, drag, trace, showing } = state.play;
  const { word, length } = showing.wish;
  if (selectPaused(state))
    return awaitsStart(game)
      ? t`The board is covered until you start.`
      : t`Paused. The board is covered until you resume.`;
  if (trace.stray) return t`Backspace takes back the letters that do not fit.`;
  if (drag !== null || !isEmpty(trace)) return '';
  if (word) return t`Stuck on that one? Hint will show where it starts.`;
  if (length)
    return t`Hint will point to a word of ${plural(length, { one: '# letter', other: '# letters' })}.`;
  if (goal?.needed.length === 0) return t`There are no words to find on this board.`;
  if (showing.answers) return t`Choose a word to see its path.`;
  if (briefing) return briefing;
  return game.found.length === 0 && !selectStanding(state).finished
    ? HOW_TO_PLAY[game.puzzle.kind](game.puzzle)
    : '';
}

/** The word so far, and the line that answers each move. */
export function Prompt() {
  const paused = useGame(selectPaused);
  const notice = useNotice();
  const sentences = useSentences();
  const idleText = useGame((state) => selectIdleText(state, sentences?.selectBriefing(state)));
  const hint = useGame((state) => (paused ? null : state.play.showing.hint));
  const aboutHelp = useGame(({ outcomes }) => outcomes.some(({ kind }) => kind === 'marked-as-helped'));
  const firstVisit = useGame((state) => state.view.firstVisit);
  const lesson = useTask(() => import('./Lesson.tsx'), firstVisit || null).output;
  const line = useGame((state) => lesson?.selectLesson(state));

  return (
    <div className="prompt">
      <WordSoFar />
      <StatusLine
        notice={line || (paused && !aboutHelp) ? null : notice}
        idle={
          lesson && line ? (
            <lesson.LessonLine line={line} notice={notice} />
          ) : hint ? (
            <HintLine hint={hint} />
          ) : (
            idleText
          )
        }
      />
    </div>
  );
}
