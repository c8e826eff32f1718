import { InputError } from '../../core/puzzle/input-error.ts';
import { MAX_MADE_SIDE } from '../../core/puzzle/limits.ts';
import { plural } from '../../core/puzzle/plural.ts';
import { makePuzzle, type Made } from './make-puzzle.ts';
import { MAX_CLASS_SET, type MakeRequest } from './options.ts';

/** How many grids may come out the same as an earlier one before the size is judged too small. */
const MAX_REPEATS = 200;

/** Different grids of one size from one list. With 'smallest', it is the smallest that suits them all. */
export function makeClassSet(
  request: MakeRequest,
  count: number,
  rudeWords: readonly string[],
  onProgress?: (fraction: number) => void,
): Made[] {
  if (!Number.isInteger(count) || count < 1 || count > MAX_CLASS_SET) {
    throw new InputError(`A class set has from 1 to ${MAX_CLASS_SET} grids.`);
  }
  let reached = 0;
  const make = (asked: MakeRequest, done: number): Made =>
    makePuzzle(asked, rudeWords, (fraction) =>
      onProgress?.((reached = Math.max(reached, (done + fraction) / count))),
    );

  function makeSet(asked: MakeRequest): Made[] {
    const first = make(asked, 0);
    const { height, width, tiles } = first.puzzle.grid;
    const mayGrow = !request.kind && request.size === 'smallest' && Math.max(height, width) < MAX_MADE_SIDE;
    const grow = (): Made[] => makeSet({ ...request, size: { height: height + 1, width: width + 1 } });
    const set = new Map([[tiles.join(), first]]);
    for (let tries = 1; set.size < count; tries++) {
      if (tries - set.size > MAX_REPEATS) {
        if (mayGrow) return grow();
        throw new InputError(
          `These words gave only ${plural(set.size, 'different grid')} at ${height}×${width}. ${request.kind ? 'Add more words' : 'Choose a larger grid'}.`,
        );
      }
      const made = make({ ...request, size: { height, width }, seed: `${request.seed} ${tries}` }, set.size);
      const isPoorer =
        made.unplaced.length > first.unplaced.length || made.puzzle.message !== first.puzzle.message;
      if (isPoorer && mayGrow) return grow();
      const key = made.puzzle.grid.tiles.join();
      if (!set.has(key)) set.set(key, made);
    }
    return [...set.values()];
  }
  return makeSet(request);
}
