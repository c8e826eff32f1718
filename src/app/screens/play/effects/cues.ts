// How each outcome sounds and feels. No two kinds of word share a sound, a pulse or a look.
import type { Outcome } from '../../../../core/game/outcome.ts';
import type { Tone } from './sound.ts';

export interface Cue {
  readonly tones: readonly Tone[];
  /** Milliseconds on and off. */
  readonly pulse: readonly number[];
}

const run = (notes: readonly number[], gap: number, tone: Omit<Tone, 'note' | 'at'> = {}, from = 0): Tone[] =>
  notes.map((note, i) => ({ ...tone, note, at: from + i * gap }));

export const CUES = {
  taken: { tones: run([3, 7, 10], 0.06, { length: 0.28 }), pulse: [25] },
  bonus: {
    tones: run([15, 19, 22, 27], 0.045, { shape: 'triangle', length: 0.22, volume: 0.08 }),
    pulse: [15, 45, 15, 45, 15],
  },
  star: { tones: run([3, 7, 10, 15, 19, 22], 0.07, { length: 0.45 }), pulse: [25, 40, 25, 40, 90] },
  repeated: { tones: run([-2, -2], 0.11, { length: 0.09 }), pulse: [12, 90, 12] },
  refused: { tones: run([-17, -21], 0.08, { shape: 'triangle', length: 0.16, volume: 0.16 }), pulse: [90] },
  'ranked-up': {
    tones: run([10, 15, 19], 0.09, { shape: 'triangle', length: 0.35 }, 0.24),
    pulse: [25, 120, 45],
  },
  finished: {
    tones: run([3, 7, 10, 15, 10, 15, 19], 0.1, { shape: 'triangle', length: 0.5 }, 0.24),
    pulse: [40, 60, 40, 60, 140],
  },
  'round-over': { tones: run([10, 7, 3], 0.14, { shape: 'triangle', length: 0.4 }), pulse: [200] },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 14;

/** Each letter of a trace is a step up a scale in which no two notes clash. */
export function stepTone(cells: number): Tone {
  const step = Math.min(cells - 1, HIGHEST_STEP);
  const note = -9 + 12 * Math.floor(step / PENTATONIC.length) + (PENTATONIC[step % PENTATONIC.length] ?? 0);
  return { note, length: 0.09, volume: 0.07 };
}

export function cueFor(outcome: Outcome): CueName | null {
  switch (outcome.kind) {
    case 'found':
      return outcome.answer.revealed
        ? 'repeated'
        : outcome.isStar
          ? 'star'
          : outcome.answer.common
            ? 'taken'
            : 'bonus';
    case 'spare':
      return 'bonus';
    case 'refused':
      return outcome.why === 'repeated'
        ? 'repeated'
        : 'word' in outcome || 'letter' in outcome
          ? 'refused'
          : null;
    case 'ranked-up':
    case 'finished':
    case 'round-over':
      return outcome.kind;
    default:
      return null;
  }
}
