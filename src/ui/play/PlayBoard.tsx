import { useMemo } from 'react';
import { wordsOf } from '../../game/game.ts';
import { hintedCells } from '../../game/hints.ts';
import { messageCells } from '../../maker/message.ts';
import type { Path } from '../../puzzle/path.ts';
import {
  selectGoal,
  selectKind,
  selectPaused,
  selectPuzzle,
  selectReplayed,
  selectStanding,
} from '../../store/selectors.ts';
import { Board } from '../board/Board.tsx';
import { markColour, type Mark } from '../board/look.ts';
import { useInterval } from '../parts/use-interval.ts';
import { useActions, useGame } from '../store.ts';
import { usePointerTrace } from './use-pointer-trace.ts';

const REPLAY_TICK_MS = 220;

const outline = (path: Path): Mark => ({ path, colour: 'var(--trail)', missed: true });

/**
 * Found targets, and after Solve the missed ones too; dictionary words are too many to mark.
 * A hint, and the earlier words of a set that is being replayed, are outlined.
 */
function useMarks(): Mark[] {
  const marksWords = useGame((state) => selectKind(state).listed);
  const { found } = useGame(selectStanding);
  const shown = useGame((state) => (state.play.showing.answers ? selectGoal(state) : null));
  const hint = useGame((state) => state.play.showing.hint);
  const set = useGame((state) =>
    state.play.showing.replay?.answers === selectStanding(state).found
      ? undefined
      : state.play.showing.replay?.answers,
  );
  const replayedOfSet = useGame((state) => state.play.showing.replay?.index);
  return useMemo(() => {
    const have = wordsOf(found);
    const words = marksWords
      ? [...found, ...(shown?.needed.filter(({ word }) => !have.has(word)) ?? [])]
      : [];
    return [
      ...words.map(({ path }, i) => ({ path, colour: markColour(i), missed: i >= found.length })),
      ...(set?.slice(0, replayedOfSet).map(({ path }) => outline(path)) ?? []),
      ...(hint && hint.step !== 'start' ? [outline(hintedCells(hint))] : []),
    ];
  }, [marksWords, found, shown, hint, set, replayedOfSet]);
}

function useRings() {
  const puzzle = useGame(selectPuzzle);
  const hint = useGame((state) => state.play.showing.hint);
  const through = useGame((state) => state.play.showing.through);
  const revealed = useGame((state) =>
    state.play.showing.answers || selectStanding(state).finished ? state.play.goal?.solution : null,
  );
  return useMemo(() => {
    if (typeof through === 'number') return [through];
    if (hint) return hint.answer.path.slice(0, 1);
    return revealed && puzzle.message ? messageCells(puzzle, revealed) : [];
  }, [puzzle, hint, through, revealed]);
}

export function PlayBoard() {
  const { setFocus, advanceReplay, resume, finishRound } = useActions();
  const puzzle = useGame(selectPuzzle);
  const gameId = useGame((state) => state.play.game.id);
  const focus = useGame((state) => state.play.focus);
  const path = useGame((state) => state.play.trace.path);
  const dragging = useGame((state) => state.play.drag !== null);
  const paused = useGame(selectPaused);
  const replay = useGame((state) => state.play.showing.replay);
  const replayed = useGame(selectReplayed);
  const rings = useRings();
  const marks = useMarks();
  useInterval(advanceReplay, replay?.playing ? REPLAY_TICK_MS : null);
  const lit = replayed?.path.slice(0, replay?.ticks) ?? path;

  return (
    <>
      <Board
        key={gameId}
        puzzle={puzzle}
        focus={focus}
        onFocusCell={setFocus}
        dragging={dragging}
        selected={dragging ? undefined : path}
        lit={paused || dragging ? undefined : lit}
        marks={paused ? undefined : marks}
        ringed={paused ? undefined : rings}
        covered={paused}
        listeners={usePointerTrace()}
      />
      {paused && (
        <div className="paused">
          <button type="button" className="button primary" onClick={resume}>
            Resume
          </button>
          <button type="button" className="button small" onClick={finishRound}>
            End round
          </button>
        </div>
      )}
    </>
  );
}
