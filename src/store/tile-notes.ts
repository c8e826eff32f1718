import { noteTiles, reachOfGoal, type TileNote } from '../game/earned-help.ts';
import { wordsOf } from '../game/game.ts';
import { isUnderway } from '../game/round.ts';
import type { Goal, Standing } from '../game/standing.ts';
import type { View } from '../game/turn.ts';
import { rememberLast, selectKind, selectStanding, selectView } from './selectors.ts';
import type { State } from './state.ts';

/** Null where help is not earned: in a timed round, with a word list, or when it is switched off. */
export function selectEarnedLevel(state: State): number | null {
  const { game, goal } = state.play;
  const earns = state.player.settings.earnedHelp && !selectKind(state).listed && !isUnderway(game.round);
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
