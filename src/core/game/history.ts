/** The states on either side of the present one, which its owner holds. */
export interface History<T> {
  readonly past: readonly T[];
  readonly future: readonly T[];
}

export const NO_HISTORY: History<never> = { past: [], future: [] };

const MAX_STEPS = 2_000;

/** Notes the state that is about to be replaced. */
export const remember = <T>({ past }: History<T>, state: T): History<T> => ({
  past: [...past.slice(1 - MAX_STEPS), state],
  future: [],
});

export type Way = 'undo' | 'redo';

export function travel<T>({ past, future }: History<T>, present: T, way: Way): [History<T>, T] | null {
  const arrival = (way === 'undo' ? past : future).at(-1);
  if (arrival === undefined) return null;
  return way === 'undo'
    ? [{ past: past.slice(0, -1), future: [...future, present] }, arrival]
    : [{ past: [...past, present], future: future.slice(0, -1) }, arrival];
}

/** Rewrites every state, and drops the steps that no longer change anything. */
export function rewrite<T>(
  history: History<T>,
  present: T,
  change: (state: T) => T,
  same: (a: T, b: T) => boolean,
): History<T> {
  const rewriteSide = (states: readonly T[]) =>
    states.map(change).filter((state, i, all) => !same(state, all[i + 1] ?? present));
  return { past: rewriteSide(history.past), future: rewriteSide(history.future) };
}
