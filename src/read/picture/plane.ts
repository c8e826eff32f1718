import { median, lengthOf, type Box, type Frame } from './geometry.ts';

/** Four bytes a pixel, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** One byte a pixel. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface Picture {
  readonly grey: Plane;
  /** Each pixel's brightest colour, in which highlighter and coloured pen fade and black print does not. */
  readonly bright: Plane;
}

/** Enough for letters 20 pixels high in the largest grid. More would only cost time. */
export const WORKING_PIXELS = 3_200_000;

export function cropped({ width: whole, data }: Pixels, { left, top, right, bottom }: Box): Pixels {
  const [width, height] = [right - left, bottom - top];
  const part = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * whole + left) * 4;
    part.set(data.subarray(start, start + width * 4), y * width * 4);
  }
  return { width, height, data: part };
}

/** Shrinks by averaging, and lays anything transparent on white. */
export function toPicture({ width, height, data }: Pixels): Picture {
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  const [columns, rows] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const [grey, bright] = [new Uint8Array(columns * rows), new Uint8Array(columns * rows)];
  const columnOf = Int32Array.from({ length: width }, (_, x) => Math.floor((x * columns) / width));
  const sums = new Float32Array(columns * 3);
  for (let row = 0, y = 0; row < rows; row++) {
    sums.fill(0);
    for (; y < height && Math.floor((y * rows) / height) === row; y++) {
      for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
        const red = data[at]!;
        const green = data[at + 1]!;
        const blue = data[at + 2]!;
        const opacity = data[at + 3]! / 255;
        const slot = columnOf[x]! * 3;
        sums[slot]! += 255 - (255 - (0.3 * red + 0.59 * green + 0.11 * blue)) * opacity;
        sums[slot + 1]! += 255 - (255 - Math.max(red, green, blue)) * opacity;
        sums[slot + 2]!++;
      }
    }
    for (let column = 0; column < columns; column++) {
      const count = sums[column * 3 + 2]!;
      grey[row * columns + column] = sums[column * 3]! / count + 0.5;
      bright[row * columns + column] = sums[column * 3 + 1]! / count + 0.5;
    }
  }
  return {
    grey: { width: columns, height: rows, data: grey },
    bright: { width: columns, height: rows, data: bright },
  };
}

function valueAt({ width, height, data }: Plane, atX: number, atY: number): number {
  const x = Math.max(0, Math.min(width - 1.001, atX - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, atY - 0.5));
  const right = x - (x | 0);
  const below = y - (y | 0);
  const at = (y | 0) * width + (x | 0);
  const upper = data[at]! + (data[at + 1]! - data[at]!) * right;
  const lower = data[at + width]! + (data[at + width + 1]! - data[at + width]!) * right;
  return upper + (lower - upper) * below;
}

/** Cuts out an upright patch centred on the frame, whose steps are one pixel of the patch. */
export function sample(plane: Plane, { x, y, across, down }: Frame, width: number, height: number): Plane {
  const data = new Uint8Array(width * height);
  // Several samples a pixel, so that thin strokes survive shrinking.
  const fine = Math.min(4, Math.max(1, Math.round(Math.max(lengthOf(across), lengthOf(down)))));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let total = 0;
      for (let part = 0; part < fine * fine; part++) {
        const u = column - width / 2 + ((part % fine) + 0.5) / fine;
        const v = row - height / 2 + (Math.floor(part / fine) + 0.5) / fine;
        total += valueAt(plane, x + u * across.x + v * down.x, y + u * across.y + v * down.y);
      }
      data[row * width + column] = total / (fine * fine) + 0.5;
    }
  }
  return { width, height, data };
}

export const inverted = (plane: Plane): Plane => ({ ...plane, data: plane.data.map((value) => 255 - value) });

/** A quarter turn clockwise. */
export function turned({ width, height, data }: Plane): Plane {
  const result = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) result[x * height + height - 1 - y] = data[y * width + x]!;
  }
  return { width: height, height: width, data: result };
}

/** Turns a patch of dark print into ink, from 0 for the paper to 255 for the print. */
export function toInk(patch: Plane, paper: number, print: number): Plane {
  const gain = 255 / Math.max(1, paper - print);
  return { ...patch, data: patch.data.map((value) => Math.max(0, Math.min(255, (paper - value) * gain))) };
}

const PATCH = 32;
/** In grey levels: a patch with less holds no edge. */
const LEAST_CONTRAST = 30;
/** In pixels, from light to dark. Edges in focus take 2 or 3. */
const WIDEST_SHARP_EDGE = 4.8;

/** Judges focus by the median width of the picture's edges, for when no letters were found. */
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
