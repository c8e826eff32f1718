import { noteTiles, reachOfGoal, type TileNote } from '../../../core/game/earned-help.ts';
import { wordsOf } from '../../../core/game/game.ts';
import { isDiceSized } from '../../../core/game/lone-q.ts';
import type { Showing } from '../../../core/game/play.ts';
import { isUnderway } from '../../../core/game/round.ts';
import type { Goal, Standing } from '../../../core/game/standing.ts';
import type { View } from '../../../core/game/turn.ts';
import { messageCells } from '../../../make/generator/message.ts';
import type { Cell } from '../../../core/puzzle/grid.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Solution } from '../../../core/puzzle/solution.ts';
import { rememberLast, selectRules, selectStanding, selectView } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';

/** Null where help is not earned: in a timed round, with a word list, or when it is switched off. */
export function selectEarnedLevel(state: State): number | null {
  const { game, goal } = state.play;
  // A word search that lacks its list must look as it does on paper.
  if (game.puzzle.rules.paths === 'straight' && !isDiceSized(game.puzzle.grid)) return null;
  const earns = state.player.settings.earnedHelp && !selectRules(state).listed && !isUnderway(game.round);
  return earns && goal?.needed.length ? selectStanding(state).rank.level : null;
}

const reachesOf = rememberLast(reachOfGoal);

const notesOf = rememberLast(({ puzzle }: View, goal: Goal, { found }: Standing, level: number) =>
  noteTiles(puzzle.grid.tiles.length, reachesOf(puzzle, goal), wordsOf(found), level),
);

/** By the cells of the board as it is turned. A finished board is all lit again, for its bonus words. */
export function selectTileNotes(state: State): readonly TileNote[] | undefined {
  const level = selectEarnedLevel(state);
  const standing = selectStanding(state);
  if (level === null || state.play.goal === null || standing.finished) return undefined;
  return notesOf(selectView(state), state.play.goal, standing, level);
}

const ringsOf = rememberLast(
  (puzzle: Puzzle, hint: Showing['hint'], through: Showing['through'], revealed: Solution | undefined) => {
    if (typeof through === 'number') return [through];
    if (hint)
      return hint.step === 'cells'
        ? hint.answer.path.toSorted((a, b) => a - b)
        : hint.answer.path.slice(0, 1);
    return revealed && puzzle.message ? messageCells(puzzle, revealed) : [];
  },
);

/** The cell that was chosen, those of a hint, or those that spell the hidden message. */
export function selectRings(state: State): readonly Cell[] {
  const { game, goal, showing } = state.play;
  const isOut = showing.answers || selectStanding(state).finished;
  return ringsOf(game.puzzle, showing.hint, showing.through, isOut ? goal?.solution : undefined);
}
