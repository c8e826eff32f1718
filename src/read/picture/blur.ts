import { median } from './geometry.ts';
import type { Plane } from './plane.ts';

const PATCH = 32;
/** In grey levels: a patch with less holds no edge. */
const LEAST_CONTRAST = 30;
/** In pixels, from light to dark. Edges in focus take 2 or 3. */
const WIDEST_SHARP_EDGE = 4.8;

/** Judges a whole picture by its usual edge, for when it has no letters to judge by. */
export function isBlurred({ width, height, data }: Plane): boolean {
  const widths: number[] = [];
  for (let top = 0; top + PATCH + 2 < height; top += PATCH) {
    for (let left = 0; left + PATCH + 2 < width; left += PATCH) {
      let [darkest, lightest, steepest] = [255, 0, 0];
      for (let y = top; y < top + PATCH; y++) {
        for (let at = y * width + left, end = at + PATCH; at < end; at++) {
          const value = data[at]!;
          darkest = Math.min(darkest, value);
          lightest = Math.max(lightest, value);
          // Over two pixels, which halves the grain.
          steepest = Math.max(
            steepest,
            Math.abs(value - data[at + 2]!),
            Math.abs(value - data[at + 2 * width]!),
          );
        }
      }
      if (lightest - darkest > LEAST_CONTRAST) widths.push((2 * (lightest - darkest)) / steepest);
    }
  }
  return median(widths) > WIDEST_SHARP_EDGE;
}
