import { awaitsStart } from '../../../core/game/game.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import { isEmpty } from '../../../core/game/trace.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { selectPaused, selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { onDemand } from '../../parts/on-demand.tsx';
import { useGame } from '../../parts/use-store.ts';
import { selectNotice, StatusLine } from './StatusLine.tsx';
import { WordSoFar } from './WordSoFar.tsx';

export const HintLine = onDemand(() => import('./HintLine.tsx'));

const BY_TOUCH = matchMedia('(hover: none)').matches;

function howToPlay(puzzle: Puzzle): string {
  if (puzzle.kind === 'mosaic') return 'Fill the board with theme words. They may bend.';
  if (puzzle.rules.paths === 'straight')
    return 'Drag along a word, or pick its first letter and then its last.';
  const ways = BY_TOUCH ? 'Drag or tap' : rulesOfPlay(puzzle).listed ? 'Drag or click' : 'Drag, click or type';
  return `${ways} touching letters to spell a word.${puzzle.rules.revisit ? ' You may return to a letter.' : ''}`;
}

/** What the line says when nothing has just happened. */
function selectIdleText(state: State): string {
  const { game, goal, drag, trace, showing } = state.play;
  if (selectPaused(state))
    return awaitsStart(game)
      ? 'The board is covered until you start.'
      : 'Paused. The board is covered until you resume.';
  if (trace.stray) return 'Backspace takes back the letters that do not fit.';
  if (drag !== null || !isEmpty(trace)) return '';
  if (goal?.needed.length === 0) return 'There are no words to find on this board.';
  // The panel says that it is finished.
  if (selectStanding(state).finished) return '';
  if (showing.answers) return 'Choose a word to see its path.';
  return game.found.length === 0 ? howToPlay(game.puzzle) : '';
}

/** The word so far, and the line that answers each move. */
export function Prompt() {
  const paused = useGame(selectPaused);
  const notice = useGame(selectNotice);
  const idleText = useGame(selectIdleText);
  const hint = useGame((state) => (paused ? null : state.play.showing.hint));
  const aboutHelp = useGame(({ outcomes }) => outcomes.some(({ kind }) => kind === 'marked-as-helped'));

  return (
    <div className="prompt">
      <WordSoFar />
      <StatusLine
        notice={paused && !aboutHelp ? null : notice}
        idle={hint ? <HintLine hint={hint} /> : idleText}
      />
    </div>
  );
}
