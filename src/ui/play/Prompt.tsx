import { useLayoutEffect, useRef } from 'react';
import { concealWord, type Hint } from '../../game/hints.ts';
import { kindOf, targetFor } from '../../game/kinds.ts';
import { isEmpty } from '../../game/trace.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { rememberLast, selectPaused, selectPuzzle, selectStanding } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { useGame } from '../store.ts';
import { useDefinition } from '../words/use-definition.ts';
import { describeHint, noticeFor, type Meaning, type Notice } from './sentences.ts';
import { WordSoFar } from './WordSoFar.tsx';

const BY_TOUCH = matchMedia('(hover: none)').matches;

function howToPlay(puzzle: Puzzle): string {
  if (puzzle.rules.paths === 'straight')
    return 'Drag along a word, or pick its first letter and then its last.';
  const ways = BY_TOUCH ? 'Drag or tap' : kindOf(puzzle).listed ? 'Drag or click' : 'Drag, click or type';
  return `${ways} touching letters to spell a word.${puzzle.rules.revisit ? ' You may return to a letter.' : ''}`;
}

/** What the line says when nothing has just happened. */
function selectIdleText(state: State): string {
  const { game, goal, drag, trace, showing } = state.play;
  if (selectPaused(state)) return 'Paused. The board is covered until you resume.';
  if (trace.stray) return 'Backspace takes back the letters that do not fit.';
  if (drag !== null || !isEmpty(trace)) return '';
  if (goal?.needed.length === 0) return 'There are no words to find on this board.';
  if (selectStanding(state).finished) return 'Puzzle finished. Well done!';
  if (showing.answers) return 'Choose a word to see its path.';
  return game.found.length === 0 ? howToPlay(game.puzzle) : '';
}

const noticeOf = rememberLast(noticeFor);
export const selectNotice = (state: State): Notice | null => noticeOf(selectPuzzle(state), state.outcomes);

function useMeaning(puzzle: Puzzle, hint: Hint | null): Meaning {
  const word = hint?.step === 'meaning' ? hint.answer.word : null;
  const clue = word && targetFor(puzzle, word)?.clue;
  const { output, working, error } = useDefinition(clue ? null : word);
  if (clue) return { text: clue };
  if (word && output?.senses[0]) return { text: concealWord(output.senses[0].text, [word, output.base]) };
  return working ? 'looking' : error ? 'unreachable' : 'none';
}

export function StatusLine({ notice, idleText }: { notice: Notice | null; idleText: string }) {
  const text = notice?.text ?? idleText;
  const line = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Text that is too long for its room hangs over what is above it, and never moves the board.
    const span = line.current;
    const room = text && span?.closest('.prompt')?.clientHeight;
    if (span && room) span.toggleAttribute('data-long', span.offsetHeight > room + 2);
  }, [text]);
  return (
    <p role="status" className="status">
      <span ref={line} key={text} className={notice?.spoken ? 'unseen' : undefined} data-tone={notice?.tone}>
        {text}
      </span>
    </p>
  );
}

/** The word so far, and the line that answers each move. */
export function Prompt() {
  const puzzle = useGame(selectPuzzle);
  const paused = useGame(selectPaused);
  const notice = useGame(selectNotice);
  const idleText = useGame(selectIdleText);
  const hint = useGame((state) => (paused ? null : state.play.showing.hint));
  const meaning = useMeaning(puzzle, hint);
  const aboutHelp = useGame(({ outcomes }) => outcomes.some(({ kind }) => kind === 'marked-as-helped'));

  return (
    <div className="prompt">
      <WordSoFar />
      <StatusLine
        notice={paused && !aboutHelp ? null : notice}
        idleText={hint ? describeHint(puzzle, hint, meaning) : idleText}
      />
    </div>
  );
}
