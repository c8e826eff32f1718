import { loadPart } from '../../core/puzzle/load-part.ts';
import type { Plane } from './plane.ts';

/** The model was trained on lines 32 to 64 pixels high. This is the least that its layers accept. */
export const LINE_HEIGHT = 33;
/** It gives an opinion for every so many pixels along a line. */
export const STEP_WIDTH = 8;

/** The characters that may be at one step along a line, with their chances. What is left over is "nothing". */
export type Step = readonly { readonly character: string; readonly chance: number }[];

/** Reads a line of ink that is LINE_HEIGHT high. */
export type Recognise = (line: Plane) => Promise<Step[]>;

export interface RecogniserFiles {
  readonly runtime: Uint8Array;
  readonly model: Uint8Array;
  /** The model's characters, one a line. */
  readonly characters: Uint8Array;
}

const LEAST_CHANCE = 0.0005;

/** Starts PP-OCRv4's text recogniser on one thread: more would need headers that static hosts lack. */
export async function createRecogniser({ runtime, model, characters }: RecogniserFiles): Promise<Recognise> {
  const { env, InferenceSession, Tensor } = await loadPart(import('onnxruntime-web/wasm'));
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = runtime;
  const session = await InferenceSession.create(model, { logSeverityLevel: 3 });
  const classes = ['', ...new TextDecoder().decode(characters).split('\n'), ' '];

  return async ({ width, height, data }) => {
    const channel = Float32Array.from(data, (ink) => 1 - ink / 127.5);
    const input = new Float32Array(3 * channel.length);
    for (const colour of [0, 1, 2]) input.set(channel, colour * channel.length);
    const outputs = await session.run({ x: new Tensor('float32', input, [1, 3, height, width]) });
    const chances = Object.values(outputs)[0]!.data as Float32Array;
    return Array.from({ length: chances.length / classes.length }, (_, step) => {
      const likely = [];
      for (let index = 1; index < classes.length; index++) {
        const chance = chances[step * classes.length + index]!;
        if (chance > LEAST_CHANCE) likely.push({ character: classes[index]!, chance });
      }
      return likely;
    });
  };
}
