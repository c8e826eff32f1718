// A first visit's lesson, on the Mini. It is derived from the words found, and changes nothing in the game.
import './effects/effects.css';
import { t } from '@lingui/core/macro';
import { dailyDateOf, dailyKindOf } from '../../../core/game/daily.ts';
import { centreOf } from '../../../core/game/drag.ts';
import { wordsOf } from '../../../core/game/game.ts';
import { isEmpty } from '../../../core/game/trace.ts';
import type { Answer } from '../../../core/puzzle/solution.ts';
import { describePlace } from '../../messages/names.ts';
import { Layer } from '../../parts/board/Paths.tsx';
import { washLine } from '../../parts/board/shapes.tsx';
import { useGame } from '../../parts/use-store.ts';
import { selectView } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { explainDigits, type Notice } from './sentences.ts';
import { StatusText } from './StatusLine.tsx';

function selectGoalOfLesson({ play: { game, goal, showing }, view }: State) {
  const applies = view.firstVisit && dailyDateOf(game) && dailyKindOf(game.puzzle) === 'mini';
  return applies && !game.help.assisted && !showing.wish.length ? goal : null;
}

/** The word to trace first: a short one, and if possible no part of the long word, which it would give away. */
function selectFirstWord(state: State): Answer | undefined {
  const goal = selectGoalOfLesson(state);
  if (!goal || state.play.game.found.length > 0) return undefined;
  const long = goal.needed.find(({ word }) => word.length === goal.longest)?.word ?? '';
  const cost = ({ word }: Answer) =>
    word.length + (long.includes(word) ? 1.5 : 0) + (word.endsWith('S') ? 0.7 : 0);
  return goal.needed.toSorted((a, b) => cost(a) - cost(b))[0];
}

function selectLine(state: State): string | null {
  const [goal, first] = [selectGoalOfLesson(state), selectFirstWord(state)];
  const { found } = state.play.game;
  if (first) return t`Trace ${{ word: first.word }}: drag through it, or tap its letters and Submit.`;
  if (!goal || goal.needed.every(({ word }) => wordsOf(found).has(word))) return null;
  if (found.length === 1) return t`Now find your own: four or more touching letters.`;
  if (found.length === 2) return t`The rings count the words left of each length.`;
  const hasLongWord = found.some(({ word }) => word.length === goal.longest);
  if (found.length === 3 && !hasLongWord) return t`One long word uses all nine letters. Can you see it?`;
  // The lesson had the line when the digits came, so it explains them itself.
  return found.length <= 4 ? explainDigits(state) : null;
}

export const selectLesson = (state: State): string | null =>
  state.play.drag === null && isEmpty(state.play.trace) ? selectLine(state) : null;

/** A refusal comes first, with its reason. Praise is only spoken, since the tiles show it. */
export function LessonLine({ line, notice }: { line: string; notice: Notice | null }) {
  const { puzzle, toView } = useGame(selectView);
  const start = useGame(selectFirstWord)?.path[0];
  const isPraise = useGame(({ outcomes }) => outcomes.some(({ kind }) => kind === 'found'));
  if (notice && !notice.spoken && !isPraise) return <StatusText {...notice} />;
  return (
    <>
      {notice && <span className="unseen">{notice.text} </span>}
      <b className="lesson">
        <StatusText text={line} />
      </b>
      {start !== undefined && (
        <span className="unseen">
          {t`It starts at ${{ place: describePlace(puzzle.grid, toView(start)) }}. Enter submits it.`}
        </span>
      )}
    </>
  );
}

/** Traces the first word, and gives way while the player does. */
export default function GhostFinger() {
  const { puzzle, toView } = useGame(selectView);
  const path = useGame(selectFirstWord)?.path.map(toView);
  const isTracing = useGame(({ play }) => play.drag !== null || !isEmpty(play.trace));
  if (!path || isTracing) return null;
  const line = washLine(puzzle.grid, path);
  const { x, y } = centreOf(puzzle.grid, path[0] ?? 0);
  return (
    <Layer grid={puzzle.grid} className="how-to-trace">
      <path className="ghost-trail" d={line} pathLength={1} />
      <circle className="ghost-start" cx={x} cy={y} r={0.3} />
      <circle className="ghost-finger" r={0.33} style={{ offsetPath: `path('${line}')` }} />
    </Layer>
  );
}
