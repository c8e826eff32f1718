import { DICE, rollDice } from '../../src/core/puzzle/dice.ts';
import { rowsOf } from '../../src/core/puzzle/grid.ts';
import { createRandom } from '../../src/core/puzzle/random.ts';

/** A square board rolled with the modern dice, using as many sets as it takes. */
export function rolledRows(side: number, seed: string): string[][] {
  const { dice } = DICE.modern;
  const enough = Array.from({ length: side * side }, (_, i) => dice[i % dice.length]);
  return rowsOf(rollDice({ ...DICE.modern, side, dice: enough }, createRandom(seed)));
}
