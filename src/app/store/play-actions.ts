import { awaitsStart } from '../../core/game/game.ts';
import type { HintWish } from '../../core/game/hints.ts';
import type { Play, Showing } from '../../core/game/play.ts';
import type { Cell } from '../../core/puzzle/grid.ts';
import type { Path } from '../../core/puzzle/path.ts';
import type { Answer } from '../../core/puzzle/solution.ts';
import type { Core } from './core.ts';
import { MATCH_DIALOG } from './state.ts';

/** Each of these is one event of `game/update.ts`. */
export const createPlayActions = ({ get, change, dispatch }: Core) => ({
  clickCell: (cell: Cell) => dispatch({ type: 'click', cell }),
  typeLetter: (key: string) => dispatch({ type: 'type', key }),
  showDrag: (path: Path | null) => dispatch({ type: 'drag', path }),
  releaseDrag: () => dispatch({ type: 'release' }),
  submit: () => dispatch({ type: 'submit' }),
  cutTo: (length: number) => dispatch({ type: 'cut', length }),
  retract: () => dispatch({ type: 'retract' }),
  clear: () => dispatch({ type: 'clear' }),
  setFocus: (cell: Cell) => dispatch({ type: 'focus', cell }),
  turn: (quarters: 1 | -1) => dispatch({ type: 'turn', quarters }),
  undo: () => dispatch({ type: 'travel', way: 'undo' }),
  redo: () => dispatch({ type: 'travel', way: 'redo' }),

  solve: () => dispatch({ type: 'solve' }),
  hideAnswers: () => dispatch({ type: 'hide-answers' }),
  showHint: () => dispatch({ type: 'hint' }),
  hintAt: (wish: HintWish) => dispatch({ type: 'hint', ...wish }),
  setThrough: (cell: Showing['through']) => dispatch({ type: 'through', cell }),
  replay: (answers: readonly Answer[]) => dispatch({ type: 'replay', answers }),
  advanceReplay: () => dispatch({ type: 'advance-replay' }),
  stopReplay: () => dispatch({ type: 'stop-replay' }),
  solveAgain: () => dispatch({ type: 'goal-outdated' }),

  tick: () => dispatch({ type: 'tick' }),
  pause: () => dispatch({ type: 'pause' }),
  resume: () =>
    awaitsStart(get().play.game)
      ? change({ screen: { dialog: MATCH_DIALOG } })
      : dispatch({ type: 'resume' }),
  finishRound: () => dispatch({ type: 'end-round' }),

  setMode: (mode: Play['mode']) => dispatch({ type: 'mode', mode }),
  setSpotlight: (cells: readonly Cell[]) => dispatch({ type: 'spotlight', cells }),
});
