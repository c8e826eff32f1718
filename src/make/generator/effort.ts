/** The most steps that the search of one grid may take. A step is about one look at a line of cells. */
export const FULL_EFFORT = 100_000_000;
const REPORTS = 100;

/** Counts work, so that a search is bounded without a clock and a seed gives the same grid anywhere. */
export class Effort {
  steps = 0;
  #reports = 0;
  readonly #onProgress: ((fraction: number) => void) | undefined;

  constructor(onProgress?: (fraction: number) => void) {
    this.#onProgress = onProgress;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps * REPORTS < this.#reports * FULL_EFFORT) return;
    this.#reports++;
    this.#onProgress?.(Math.min(this.steps / FULL_EFFORT, 0.99));
  }
}
